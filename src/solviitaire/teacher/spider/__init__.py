"""The Spider teacher: a search of the cards in view, as far as the next one that is not."""

from __future__ import annotations

from solviitaire.teacher.method import Teacher
from solviitaire.teacher.spider.appraisal import appraise_spider, spider_lasting_share
from solviitaire.teacher.spider.course import SPIDER_COURSE
from solviitaire.teacher.spider.grading import rate_spider, spider_levels, spider_wins
from solviitaire.teacher.spider.habits import spider_habits
from solviitaire.teacher.spider.planning import plan_spider

SPIDER_TEACHER = Teacher(
    plan_spider,
    spider_levels,
    rate_spider,
    solver_pace=8000,
    appraise=appraise_spider,
    lasting_share=spider_lasting_share,
    habits=spider_habits,
    advice_wins=spider_wins,
    course=SPIDER_COURSE,
)
