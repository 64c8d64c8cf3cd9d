"""The values that appraisal.py uses. `dev.py refit chance` writes this."""

from __future__ import annotations

# What each feature adds to the log odds.
SPIDER_CHANCE = """\
feature             suits1  suits2  suits4
deals_0             3.8736  5.9844  7.1673
deals_1             7.6736  7.0954  8.4598
deals_2             8.4626  7.9710  8.2916
deals_3             8.9031  8.3107  8.2176
deals_4             9.4287  8.8034  7.6669
deals_5             9.7344  9.1793  7.5299
cost               -0.1712 -0.0946 -0.1568
cost_by_deals      -0.0376 -0.0290 -0.0057
cost_at_end        -0.2984 -0.2403 -0.0599
face_down          -0.2335 -0.2133 -0.2265
face_down_by_deals  0.0394  0.0241  0.0201
face_down_at_end    0.1231  0.1079  0.0598
dealing            -0.6093 -0.8182 -0.5507
dealing_by_deals    0.1718  0.1471  0.0419
"""
