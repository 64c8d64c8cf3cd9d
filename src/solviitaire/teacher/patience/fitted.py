"""What the features in appraisal.py add to the log odds. `dev.py refit chance` writes these.

There is a column for each draw: in the first pass, in later ones, and under a limit on redeals.
"""

from __future__ import annotations

PATIENCE_CHANCE = """\
feature first1 later1 limited1 first3 later3 limited3
constant 0 0 0 0 0 0
odds 1 1 1 1 1 1
odds_above_even 0 0 0 0 0 0
face_down 0 0 0 0 0 0
unseen_stock 0 0 0 0 0 0
at_home 0 0 0 0 0 0
redeals 0 0 0 0 0 0
"""

# The mean share of the cards that get home, in a game for money.
PATIENCE_SHARE_HOME = """\
feature first1 later1 limited1 first3 later3 limited3
constant 0 0 0 0 0 0
odds 1 1 1 1 1 1
odds_above_even 0 0 0 0 0 0
face_down 0 0 0 0 0 0
unseen_stock 0 0 0 0 0 0
at_home 0 0 0 0 0 0
redeals 0 0 0 0 0 0
"""
