"""The values that appraisal.py uses. `dev.py refit chance` writes this."""

from __future__ import annotations

# What each feature adds to the log odds.
SPIDER_CHANCE = """\
feature             suits1  suits2  suits4
deals_0             4.4403  4.7748  7.2909
deals_1             5.6650  6.4030  8.4152
deals_2             6.1161  6.8447  8.7990
deals_3             6.0734  7.1085  8.8663
deals_4             5.7182  7.1731  8.7179
deals_5             5.3247  7.3553  8.5659
cost               -0.1551 -0.1215 -0.1240
cost_by_deals       0.0345 -0.0036 -0.0243
cost_at_end        -0.3401 -0.1361 -0.0935
face_down          -0.1128 -0.1683 -0.2607
face_down_by_deals  0.0148  0.0185  0.0266
face_down_at_end    0.0781  0.1116  0.0751
dealing            -0.1676 -0.4351 -0.6748
dealing_by_deals   -0.0776  0.0361  0.0794
"""
