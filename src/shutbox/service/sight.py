"""The one place that decides what a caller may see of a game."""

from dataclasses import dataclass

from shutbox.play.game import Game
from shutbox.play.record import Record, record_of
from shutbox.play.views import GameView, Viewpoint, game_view
from shutbox.service.moments import moment
from shutbox.service.refusals import ForbiddenError
from shutbox.store import Connection, game_queries
from shutbox.store.game_queries import Listing

IDLE_SECONDS = 90


def seconds_until_idle(listing: Listing, now: int) -> int | None:
    return None if listing.moved_at is None else max(0, listing.moved_at + IDLE_SECONDS - now)


@dataclass(frozen=True, slots=True)
class Sight:
    """Can't be made for someone who may not look."""

    id: str
    game: Game
    listing: Listing
    visitor_id: str | None
    now: int

    def __post_init__(self) -> None:
        if self._dice_in_use and not self.mine:
            detail = "Others are still playing these dice, so this match is private for now."
            raise ForbiddenError("private-game", detail)

    @property
    def mine(self) -> set[int]:
        owners, chairs = self.listing.owners, self.game.table.chairs
        return {
            seat for seat, chair in enumerate(chairs) if owners.get(chair, "") == self.visitor_id
        }

    @property
    def hosting(self) -> bool:
        return self.visitor_id is not None and self.visitor_id == self.listing.host_id

    @property
    def idle_in(self) -> int | None:
        """At an online table, the seconds until others may move it along."""
        return seconds_until_idle(self.listing, self.now)

    @property
    def idle(self) -> bool:
        return self.idle_in == 0

    @property
    def ranked(self) -> bool:
        """Whether it counted on a leaderboard, or still can."""
        in_time = (self.listing.finished_at or self.now) < (self.listing.closes_at or 0)
        return in_time and not self.listing.set_aside

    @property
    def viewpoint(self) -> Viewpoint:
        return Viewpoint(
            game_id=self.id,
            names=self.listing.names,
            mine=self.mine,
            hosting=self.hosting,
            seed_revealed=self._seed_revealed,
            challenge_id=self.listing.challenge_id,
            ranked=self.ranked,
            idle_in=self.idle_in,
            rematch_id=self.listing.rematch_id,
            on_device=self.listing.on_device,
            closed=self.listing.on_device,
        )

    def record(self) -> Record:
        record = record_of(self.game, self.viewpoint)
        record["started_at"] = moment(self.listing.created_at)
        if self.listing.finished_at is not None:
            record["finished_at"] = moment(self.listing.finished_at)
        return record

    def view(self, after: int = 0) -> GameView:
        return game_view(self.game, self.viewpoint, after)

    @property
    def _seed_revealed(self) -> bool:
        """A challenge's seed waits until it closes, and any other until its game is over."""
        if self.listing.closes_at:
            return not self._dice_in_use
        return self.game.position.result is not None

    @property
    def _dice_in_use(self) -> bool:
        return self.now < (self.listing.closes_at or 0)


def just_written(db: Connection, game_id: str, game: Game, visitor_id: str, now: int) -> Sight:
    return Sight(game_id, game, game_queries.listings(db, [game_id])[game_id], visitor_id, now)
