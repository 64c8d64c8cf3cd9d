"""What the features in appraisal.py add to the log odds. `dev.py refit chance` writes this."""

from __future__ import annotations

SPIDER_CHANCE = """\
feature             suits1  suits2  suits4
deals_0             3.5274  6.5089  7.9554
deals_1             7.4999  7.7219  9.0035
deals_2             8.3351  8.1180  8.2962
deals_3             9.0043  8.2733  7.7956
deals_4             9.2165  8.0729  7.0850
deals_5             9.3318  8.2359  6.6612
cost               -0.1163 -0.1568 -0.2036
cost_by_deals      -0.0297 -0.0011  0.0060
cost_at_end        -0.4453 -0.1789 -0.0998
face_down          -0.2417 -0.2175 -0.2241
face_down_by_deals  0.0368  0.0230  0.0218
face_down_at_end    0.1268  0.0960  0.1048
dealing            -0.9783 -0.7292 -0.3344
dealing_by_deals    0.1815  0.0841 -0.0027
"""
