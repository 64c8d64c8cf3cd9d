"""What the features in appraisal.py add to the log odds. `dev.py refit chance` writes these.

There is a column for each draw: in the first pass, in later ones, and under a limit on redeals.
"""

from __future__ import annotations

PATIENCE_CHANCE = """\
feature          first1  first3  later1  later3 limited1 limited3
constant         0.3293  0.6256  0.2845 -0.1739  -1.0004  -0.3770
odds             0.6667  1.0110  0.6754  1.2300   2.3319   1.9075
odds_above_even  0.4139  0.2298  0.5734  0.0068  -0.4214  -0.0361
face_down       -0.0314 -0.0277 -0.0202  0.0190   0.0938   0.0356
unseen_stock     0.0029  0.0046  0.0000  0.0000  -0.0246  -0.0006
at_home          0.0127  0.0136 -0.0570 -0.0207  -0.1375  -0.1402
redeals          0.0000  0.0000  0.0000  0.0000  -0.2641   0.1039
"""

# The mean share of the cards that get home, in a game for money.
PATIENCE_SHARE_HOME = """\
feature          first1  first3  later1 later3 limited1 limited3
constant         0.7378  0.7354  0.4778 0.2972  -0.2392   0.2148
odds             0.6541  0.8020  0.4708 0.9195   1.0602   1.1639
odds_above_even  0.1468  0.1646  0.6722 0.1583   0.3309   0.0358
face_down       -0.0213 -0.0150 -0.0110 0.0068   0.0192  -0.0020
unseen_stock     0.0035 -0.0006  0.0000 0.0000   0.0007   0.0045
at_home          0.0273  0.0511 -0.0245 0.0172  -0.0334  -0.0411
redeals          0.0000  0.0000  0.0000 0.0000  -0.0570   0.0629
"""
