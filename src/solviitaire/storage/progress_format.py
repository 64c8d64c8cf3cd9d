"""The format of practice.json, which docs/practice.md describes."""

from __future__ import annotations

import contextlib
import datetime
from collections.abc import Callable, Iterator
from typing import Any, get_args

from solviitaire.base.deals import LAYOUT_DEAL
from solviitaire.base.errors import Refusal
from solviitaire.base.tasks import Outcome
from solviitaire.games.game import Game
from solviitaire.games.notation import write_move
from solviitaire.play.history import Play
from solviitaire.practice.maker import LESSON_LENGTH
from solviitaire.practice.mistakes import Mistake
from solviitaire.practice.progress import (
    INTERVALS,
    Begun,
    DaySet,
    FirstTry,
    Lesson,
    Numbered,
    Progress,
)
from solviitaire.storage.files import BadFile, JsonObject, dump_object, parse_object
from solviitaire.storage.record import (
    MAX_POINTS,
    MAX_TIMESTAMP,
    decode_game,
    decode_rules,
    encode_game,
    field,
)

PROGRESS_FORMAT = 2
MAX_RATING = 10_000


def encode_mistake(mistake: Mistake) -> JsonObject:
    game, position, habit, due, solved, move, cost, deal, started, _ = mistake
    fields = encode_game(game, LAYOUT_DEAL, position)
    fields.update(passes=position.passes, habit=habit, due=str(due), solved=solved)
    if move:
        text = write_move(game, position, move)
        fields["slip"] = {"move": text, "cost": cost, "deal": deal, "started": started}
    return fields


def encode_progress(progress: Progress) -> bytes:
    fields = {"format": PROGRESS_FORMAT, **progress._asdict()}
    fields["mistakes"] = list(map(encode_mistake, progress.mistakes))
    fields["begun"] = [
        {"key": key, "moves": moves, **(exercise._asdict() if exercise else {})}
        for key, exercise, moves in progress.begun
    ]
    fields["day_set"] = {**progress.day_set._asdict(), "day": str(progress.day_set.day)}
    return dump_object(fields)


def date_field(fields: JsonObject, key: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(field(fields, key, str))
    except ValueError:
        raise BadFile(f'damaged: "{key}" must be a date') from None


def decode_day_set(fields: JsonObject) -> DaySet:
    tries = field(fields, "tries", list)
    if not all(one in get_args(FirstTry) for one in tries):
        raise BadFile('damaged: each of "tries" must be par, long or miss')
    return DaySet(
        date_field(fields, "day"),
        field(fields, "days_in_a_row", int, high=MAX_POINTS),
        tuple(tries),
        field(fields, "rating_change", int, low=-MAX_RATING, high=MAX_RATING),
    )


class ProgressReader:
    """Reads a file part by part, so that damage costs only its own. It notes the first."""

    def __init__(self, game_class: type[Game]) -> None:
        self.game_class = game_class
        self.damage: BadFile | None = None

    @contextlib.contextmanager
    def part(self) -> Iterator[None]:
        """If what is read within is damaged, it is left out."""
        try:
            yield
        except Refusal as error:
            self.damage = self.damage or BadFile(error.problem)

    def decode(self, data: bytes) -> Progress:
        """Raises BadFile only for the file of a later release, which must be left as it is."""
        fields, version, progress = self.keys_in(data), 1, Progress()
        with self.part():
            version = field(fields, "format", int, low=1, high=MAX_POINTS)
        if version > PROGRESS_FORMAT:
            raise BadFile("it needs a newer solVIItaire")
        with self.part():
            progress = progress._replace(rating=field(fields, "rating", int, high=MAX_RATING))
        with self.part():
            lessons = field(fields, "lessons", dict)
            for name in lessons:
                with self.part():
                    step = field(lessons, name, int, high=MAX_POINTS)
                    progress = progress.after_lesson(name, step)
        with self.part():
            if "day_set" in fields:
                progress = progress._replace(day_set=decode_day_set(field(fields, "day_set", dict)))
        return progress._replace(
            rated=self.each(fields, "rated", int, int),
            mistakes=self.each(fields, "mistakes", dict, self.mistake),
            begun=self.each({"begun": [], **fields}, "begun", dict, self.begun),
        )

    def keys_in(self, data: bytes) -> JsonObject:
        """Each key is written on a line of its own, so broken JSON may still have sound lines."""
        with self.part():
            return parse_object(data)
        fields = {}
        for line in data.splitlines():
            with self.part():
                fields.update(parse_object(b"{" + line.rstrip(b", ") + b"}"))
        return fields

    def each(
        self, fields: JsonObject, key: str, kind: type, decode: Callable[[Any], Outcome]
    ) -> tuple[Outcome, ...]:
        """The sound items of a list."""
        items = []
        with self.part():
            for item in field(fields, key, list):
                with self.part():
                    items.append(decode(field({key: item}, key, kind)))
        return tuple(items)

    def mistake(self, fields: JsonObject) -> Mistake:
        game, deal, layout = decode_game(self.game_class, fields)
        passes = field(fields, "passes", int, high=MAX_POINTS)
        position = (layout or game.deal(deal))._replace(passes=passes)
        habit, due = field(fields, "habit", str), date_field(fields, "due")
        solved = field(fields, "solved", int, high=len(INTERVALS) - 1)
        mistake = Mistake(game, position, habit, due, solved)
        slip = field(fields, "slip", dict, None)
        if not slip:
            return mistake
        play = Play(game, LAYOUT_DEAL, position)
        play.enter(field(slip, "move", str))
        return mistake._replace(
            move=play.moves[0],
            cost=field(slip, "cost", int, high=MAX_POINTS),
            deal=field(slip, "deal", int, high=game.last_deal),
            started=field(slip, "started", int, high=MAX_TIMESTAMP),
        )

    def begun(self, fields: JsonObject) -> Begun:
        begun = Begun(field(fields, "key", int), None, field(fields, "moves", str))
        if "rules" not in fields:
            return begun
        rules = decode_rules(self.game_class, field(fields, "rules", dict))
        if "number" in fields:
            number = field(fields, "number", int, low=1, high=10**100)
            return begun._replace(exercise=Numbered(rules, number))
        step = field(fields, "step", int, high=LESSON_LENGTH - 1)
        return begun._replace(exercise=Lesson(rules, field(fields, "name", str), step))
