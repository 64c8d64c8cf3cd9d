"""What the features in appraisal.py add to the log odds. `dev.py refit chance` writes these.

There is a column for each draw and each stage that `stage_of` names: the first pass and later
ones with no limit on redeals, and under a limit, the last pass and those before it.
"""

from __future__ import annotations

PATIENCE_CHANCE = """\
feature          first1  first3   last1   last3  later1  later3 limited1 limited3
constant         0.4501  0.3787 -0.9911 -1.2179  0.2166 -0.5110  -0.5422  -0.3521
odds             0.7779  1.0784  2.3031  2.3608  0.8858  1.1617   1.7342   1.7609
odds_above_even  0.4475  0.4140 -0.5955 -0.8029  0.2785  0.2192  -0.0161  -0.2931
face_down       -0.0418 -0.0096  0.1003  0.0935 -0.0256  0.0386   0.0720   0.0310
unseen_stock     0.0094  0.0051 -0.0343 -0.0274  0.0000  0.0000  -0.0177   0.0023
at_home         -0.0007 -0.0205 -0.0906 -0.0597 -0.0035 -0.0085  -0.1173  -0.0825
redeals          0.0000  0.0000  0.0000  0.0000  0.0000  0.0000  -0.2879   0.0537
"""

# The mean share of the cards that get home, in a game for money.
PATIENCE_SHARE_HOME = """\
feature          first1  first3   last1   last3  later1  later3 limited1 limited3
constant         0.9203  0.6327 -0.1456 -0.3169  0.6140 -0.1772  -0.3675   0.5849
odds             0.6358  1.0218  1.0182  0.9253  0.6497  1.0035   1.8077   1.3243
odds_above_even  0.5582  0.4941  0.0838 -0.0001  0.4104  0.3161  -0.1347  -0.2138
face_down       -0.0523 -0.0028  0.0105  0.0057 -0.0300  0.0366   0.1005   0.0063
unseen_stock     0.0140  0.0018 -0.0035 -0.0050  0.0000  0.0000  -0.0235   0.0020
at_home          0.0253  0.0154  0.0069  0.0284  0.0279  0.0364  -0.0754  -0.0550
redeals          0.0000  0.0000  0.0000  0.0000  0.0000  0.0000  -0.3532   0.0098
"""
