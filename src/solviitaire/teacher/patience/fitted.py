"""What the features in appraisal.py add to the log odds. `dev.py refit chance` writes these.

There is a column for each draw and each stage that `stage_of` names: the first pass and later
ones with no limit on redeals, and under a limit, the last pass and those before it.
"""

from __future__ import annotations

PATIENCE_CHANCE = """\
feature          first1  first3   last1   last3  later1  later3 limited1 limited3
constant         0.4501  0.3787 -0.9155 -1.2050  0.2163 -0.5110  -0.3908  -0.3198
odds             0.7779  1.0784  2.2935  2.4911  0.8858  1.1617   1.6512   1.7828
odds_above_even  0.4475  0.4140 -0.5166 -0.8136  0.2785  0.2192  -0.0791  -0.3063
face_down       -0.0418 -0.0096  0.0945  0.0972 -0.0256  0.0386   0.0544   0.0278
unseen_stock     0.0094  0.0051 -0.0374 -0.0298  0.0000  0.0000  -0.0117   0.0018
at_home         -0.0007 -0.0205 -0.0999 -0.0756 -0.0034 -0.0085  -0.0975  -0.0860
redeals          0.0000  0.0000  0.0000  0.0000  0.0000  0.0000  -0.2600   0.0676
"""

# The mean share of the cards that get home, in a game for money.
PATIENCE_SHARE_HOME = """\
feature          first1  first3   last1   last3  later1  later3 limited1 limited3
constant         0.9202  0.6327 -0.0871 -0.2150  0.6134 -0.1772  -0.1822   0.5936
odds             0.6358  1.0218  1.0467  0.9986  0.6498  1.0035   1.6918   1.3405
odds_above_even  0.5582  0.4941  0.1229  0.0954  0.4102  0.3161  -0.1671  -0.1972
face_down       -0.0523 -0.0028  0.0138  0.0107 -0.0300  0.0366   0.0791   0.0050
unseen_stock     0.0140  0.0018 -0.0090 -0.0073  0.0000  0.0000  -0.0164   0.0002
at_home          0.0253  0.0154 -0.0045  0.0082  0.0279  0.0364  -0.0579  -0.0599
redeals          0.0000  0.0000  0.0000  0.0000  0.0000  0.0000  -0.3128   0.0407
"""
