"""The Spider teacher: a search of the cards in view, as far as the next one that is not."""

from __future__ import annotations

from solviitaire.teacher.method import Teacher
from solviitaire.teacher.spider.grading import rate_spider, spider_levels
from solviitaire.teacher.spider.planning import plan_spider

SPIDER_TEACHER = Teacher(plan_spider, spider_levels, rate_spider, solver_pace=8000)
