"""The one place that decides what a caller may see of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pydantic_core import to_json

from shutbox.play.endings import Summary, view_of_summary
from shutbox.play.game import Game
from shutbox.play.records.record import record_of
from shutbox.play.review import review
from shutbox.play.stored import StoredGame
from shutbox.play.views import GameView, Viewpoint, game_view
from shutbox.service.errors import ForbiddenError
from shutbox.store.rows import GameInfo, iso_time


class Wait(NamedTuple):
    """How long an online table is idle before others may move it along."""

    seconds: int
    in_words: str


USUAL_WAIT, NO_HURRY_WAIT = Wait(90, "90 seconds"), Wait(3 * 24 * 3600, "three days")


@dataclass(frozen=True)
class SeenGame:
    """A game as one caller sees it. It can't be made for someone who may not look.

    Whatever reads `game` replays it, so unless it `is_brief` that belongs in a worker process.
    """

    stored: StoredGame
    info: GameInfo
    visitor_id: str | None
    now: int

    def __post_init__(self) -> None:
        if self._dice_in_use and not self.seated:
            detail = "Others are still playing these dice, so this match is private for now."
            raise ForbiddenError("private-game", detail)

    @property
    def is_brief(self) -> bool:
        """A match on its level's own box is short, and hard solves that in a few milliseconds."""
        return bool(self.stored.setup.get("level")) and not (
            self.info.variant or self.info.on_device
        )

    @cached_property
    def game(self) -> Game:
        return self.stored.replay()

    @property
    def seated(self) -> bool:
        return self.visitor_id in self.info.owners.values()

    @property
    def mine(self) -> set[int]:
        return self._seats_among(self.game.table.chairs)

    @property
    def hosting(self) -> bool:
        return self.visitor_id is not None and self.visitor_id == self.info.host_id

    @property
    def wait(self) -> Wait:
        return NO_HURRY_WAIT if self.stored.setup.get("no_hurry") else USUAL_WAIT

    @property
    def idle_in(self) -> int | None:
        """At an online table, the seconds until others may move it along."""
        moved_at = self.info.moved_at
        return None if moved_at is None else max(0, moved_at + self.wait.seconds - self.now)

    @property
    def ranked(self) -> bool:
        """Whether it counted on a leaderboard, or still can."""
        in_time = (self.info.finished_at or self.now) < (self.info.closes_at or 0)
        return in_time and not self.info.set_aside

    def view_json(self, after: int = 0) -> bytes:
        return to_json(game_view(self.game, self.viewpoint(self.game.table.chairs), after))

    def record_json(self, remember: bool = True) -> bytes:
        game = self.stored.replay(remember)
        record = record_of(game, self.viewpoint(game.table.chairs))
        record["started_at"] = iso_time(self.info.created_at)
        if self.info.finished_at is not None:
            record["finished_at"] = iso_time(self.info.finished_at)
        return to_json(record)

    def review_json(self) -> bytes:
        return to_json(review(self.game))

    def ending(self, summary: Summary) -> GameView:
        """Of a finished table, which needs no log for it."""
        return view_of_summary(self.stored.unplayed(), summary, self.viewpoint(summary["chairs"]))

    def viewpoint(self, chairs: Sequence[int]) -> Viewpoint:
        # A challenge's seed waits until it closes, and any other until its game is over.
        over = not self._dice_in_use if self.info.closes_at else self.info.finished_at is not None
        return Viewpoint(
            game_id=self.stored.id,
            names=self.info.names,
            mine=self._seats_among(chairs),
            hosting=self.hosting,
            seed_revealed=over,
            challenge_id=self.info.challenge_id,
            ranked=self.ranked,
            idle_in=self.idle_in,
            rematch_id=self.info.rematch_id,
            on_device=self.info.on_device,
        )

    def _seats_among(self, chairs: Sequence[int]) -> set[int]:
        owners = (self.info.owners.get(chair, "") for chair in chairs)
        return {seat for seat, owner in enumerate(owners) if owner == self.visitor_id}

    @property
    def _dice_in_use(self) -> bool:
        return self.now < (self.info.closes_at or 0)
