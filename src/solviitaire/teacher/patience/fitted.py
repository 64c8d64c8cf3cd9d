"""What the features in appraisal.py add to the log odds. `dev.py refit chance` writes these.

There is a column for each draw and each stage that `stage_of` names: the first pass and later
ones with no limit on redeals, and under a limit, the last pass and those before it.
"""

from __future__ import annotations

PATIENCE_CHANCE = """\
feature          first1  first3   last1   last3  later1  later3 limited1 limited3
constant         0.3293  0.6256 -1.1281 -0.6848  0.2845 -0.1739  -0.5790   0.0136
odds             0.6667  1.0110  2.4938  2.2622  0.6754  1.2300   1.3133   1.7545
odds_above_even  0.4139  0.2298 -0.6631 -0.1514  0.5734  0.0068   0.4530  -0.1679
face_down       -0.0314 -0.0277  0.1420  0.0913 -0.0202  0.0190   0.0404   0.0015
unseen_stock     0.0029  0.0046 -0.0739 -0.9897  0.0000  0.0000   0.0000  -0.0009
at_home          0.0127  0.0136 -0.1367 -0.1343 -0.0570 -0.0207  -0.1149  -0.1829
redeals          0.0000  0.0000  0.0000  0.0000  0.0000  0.0000  -0.2174   0.1886
"""

# The mean share of the cards that get home, in a game for money.
PATIENCE_SHARE_HOME = """\
feature          first1  first3   last1   last3  later1 later3 limited1 limited3
constant         0.7378  0.7354 -0.4152 -0.2716  0.4778 0.2972  -0.0476   0.4864
odds             0.6541  0.8020  0.9617  1.0664  0.4708 0.9195   1.0583   1.2165
odds_above_even  0.1468  0.1646  0.1531  0.2640  0.6722 0.1583   0.5089  -0.1183
face_down       -0.0213 -0.0150  0.0277  0.0243 -0.0110 0.0068   0.0207  -0.0140
unseen_stock     0.0035 -0.0006 -0.0165 -0.0163  0.0000 0.0000   0.0090   0.0046
at_home          0.0273  0.0511 -0.0057 -0.0141 -0.0245 0.0172  -0.0622  -0.0792
redeals          0.0000  0.0000  0.0000  0.0000  0.0000 0.0000  -0.2059   0.0936
"""
