"""What the features in appraisal.py add to the log odds. `dev.py refit chance` writes these.

There is a column for each draw and each stage that `stage_of` names: the first pass and later
ones with no limit on redeals, and under a limit, the last pass and those before it.
"""

from __future__ import annotations

PATIENCE_CHANCE = """\
feature          first1  first3   last1   last3  later1  later3 limited1 limited3
constant         0.4481  0.3760 -0.9160 -1.2052  0.2084 -0.5603  -0.3908  -0.3201
odds             0.7778  1.0811  2.2934  2.4912  0.8832  1.1561   1.6527   1.7829
odds_above_even  0.4480  0.4248 -0.5149 -0.8136  0.2829  0.2551  -0.0803  -0.3058
face_down       -0.0417 -0.0090  0.0945  0.0973 -0.0252  0.0411   0.0546   0.0278
unseen_stock     0.0094  0.0050 -0.0374 -0.0298  0.0000  0.0000  -0.0118   0.0018
at_home         -0.0009 -0.0200 -0.0999 -0.0756 -0.0035 -0.0067  -0.0977  -0.0860
redeals          0.0000  0.0000  0.0000  0.0000  0.0000  0.0000  -0.2608   0.0677
"""

# The mean share of the cards that get home, in a game for money.
PATIENCE_SHARE_HOME = """\
feature          first1  first3   last1   last3  later1  later3 limited1 limited3
constant         0.7552  0.6377 -0.2176 -0.5125  0.4366 -0.2306   0.0860   0.2378
odds             0.6535  0.9828  1.0250  0.9525  0.6247  0.9302   1.3866   1.2834
odds_above_even  0.5285  0.5124  0.2734  0.1756  0.4884  0.3802   0.0785   0.0204
face_down       -0.0453 -0.0072  0.0171  0.0150 -0.0265  0.0348   0.0421   0.0153
unseen_stock     0.0131  0.0032 -0.0104 -0.0057  0.0000  0.0000  -0.0067   0.0001
at_home          0.0323  0.0088 -0.0029  0.0191  0.0331  0.0286  -0.0697  -0.0406
redeals          0.0000  0.0000  0.0000  0.0000  0.0000  0.0000  -0.2513   0.0248
"""
