"""The values that appraisal.py uses. `dev.py refit chance` writes this."""

from __future__ import annotations

# What each feature adds to the log odds.
SPIDER_CHANCE = """\
feature             suits1  suits2  suits4
deals_0             3.9560  4.2873  6.6742
deals_1             6.1137  6.2832  8.1842
deals_2             6.6224  6.5342  7.8932
deals_3             6.4172  6.5474  7.3751
deals_4             5.8187  6.3177  6.6927
deals_5             5.2260  6.2388  6.1134
cost               -0.2076 -0.1120 -0.1362
cost_by_deals       0.0844  0.0114  0.0008
cost_at_end         0.0078 -0.0830 -0.0438
face_down          -0.1172 -0.1824 -0.2765
face_down_by_deals -0.0016  0.0199  0.0357
face_down_at_end    0.0486  0.1123  0.0840
dealing            -0.8923 -0.7658 -0.6172
dealing_by_deals   -0.0154 -0.0056 -0.0384
gaps_in_reach       0.7018  0.5885  0.4114
"""
