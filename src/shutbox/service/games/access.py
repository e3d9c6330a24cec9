"""The one place that decides what a caller may see of a game."""

from dataclasses import dataclass

from shutbox.play.game import Game
from shutbox.play.records.record import Record, record_of
from shutbox.play.views import GameView, Viewpoint, game_view
from shutbox.service.errors import ForbiddenError
from shutbox.service.times import moment
from shutbox.store import Connection
from shutbox.store.queries import game_queries
from shutbox.store.queries.game_queries import GameInfo

IDLE_SECONDS = 90


def seconds_until_idle(info: GameInfo, now: int) -> int | None:
    return None if info.moved_at is None else max(0, info.moved_at + IDLE_SECONDS - now)


@dataclass(frozen=True, slots=True)
class SeenGame:
    """Can't be made for someone who may not look."""

    id: str
    game: Game
    info: GameInfo
    visitor_id: str | None
    now: int

    def __post_init__(self) -> None:
        if self._dice_in_use and not self.mine:
            detail = "Others are still playing these dice, so this match is private for now."
            raise ForbiddenError("private-game", detail)

    @property
    def mine(self) -> set[int]:
        owners, chairs = self.info.owners, self.game.table.chairs
        return {
            seat for seat, chair in enumerate(chairs) if owners.get(chair, "") == self.visitor_id
        }

    @property
    def hosting(self) -> bool:
        return self.visitor_id is not None and self.visitor_id == self.info.host_id

    @property
    def idle_in(self) -> int | None:
        """At an online table, the seconds until others may move it along."""
        return seconds_until_idle(self.info, self.now)

    @property
    def idle(self) -> bool:
        return self.idle_in == 0

    @property
    def ranked(self) -> bool:
        """Whether it counted on a leaderboard, or still can."""
        in_time = (self.info.finished_at or self.now) < (self.info.closes_at or 0)
        return in_time and not self.info.set_aside

    @property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint(
            game_id=self.id,
            names=self.info.names,
            mine=self.mine,
            hosting=self.hosting,
            seed_revealed=self._seed_revealed,
            challenge_id=self.info.challenge_id,
            ranked=self.ranked,
            idle_in=self.idle_in,
            rematch_id=self.info.rematch_id,
            on_device=self.info.on_device,
            closed=self.info.on_device,
        )

    def record(self) -> Record:
        record = record_of(self.game, self.viewpoint)
        record["started_at"] = moment(self.info.created_at)
        if self.info.finished_at is not None:
            record["finished_at"] = moment(self.info.finished_at)
        return record

    def view(self, after: int = 0) -> GameView:
        return game_view(self.game, self.viewpoint, after)

    @property
    def _seed_revealed(self) -> bool:
        """A challenge's seed waits until it closes, and any other until its game is over."""
        if self.info.closes_at:
            return not self._dice_in_use
        return self.game.position.result is not None

    @property
    def _dice_in_use(self) -> bool:
        return self.now < (self.info.closes_at or 0)


def just_written(db: Connection, game_id: str, game: Game, visitor_id: str, now: int) -> SeenGame:
    return SeenGame(game_id, game, game_queries.infos(db, [game_id])[game_id], visitor_id, now)
