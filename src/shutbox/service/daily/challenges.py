"""Challenges and the Daily: many matches on one seed."""

from dataclasses import dataclass
from datetime import date

from shutbox.engine.dice import commitment
from shutbox.engine.levels import Level
from shutbox.engine.rules import Rules
from shutbox.engine.typed import word
from shutbox.play.names import checked_name
from shutbox.play.report import RulesReport
from shutbox.play.setup import MATCH_NAMES, Setup
from shutbox.service.daily import days
from shutbox.service.daily.boards import Board, read_board
from shutbox.service.errors import ConflictError, NotFoundError
from shutbox.service.games.access import SeenGame
from shutbox.service.games.cache import GameCache
from shutbox.service.games.changes import opening_of
from shutbox.service.games.saving import save_opening
from shutbox.service.ids import id_from, is_id, new_id
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, admit, identify
from shutbox.store.database import Connection
from shutbox.store.queries import board_queries, challenge_queries, game_queries, visitor_queries
from shutbox.store.queries.challenge_queries import Challenge
from shutbox.store.rows import GameInfo, Time

OPEN_SECONDS = 7 * 24 * 3600
SHOWN = "id", "day", "level", "name", "variant", "ends_at", "closes_at"


@dataclass(frozen=True, slots=True)
class ChallengeView:
    """A challenge, as one caller may see it."""

    id: str
    day: str | None
    number: int | None  # a Daily's
    level: Level
    name: str | None
    variant: str | None
    rules: RulesReport
    host: str | None
    hosting: bool
    commitment: str
    seed: str | None
    ends_at: Time
    closes_at: Time
    now: Time
    game: str | None  # the caller's ranked match, or else their latest
    latest_game: str | None


class Challenges:
    def __init__(self, resources: Resources, cache: GameCache) -> None:
        self._resources = resources
        self._cache = cache

    def daily(self, asked: str = "today") -> Challenge:
        resources, now = self._resources, self._resources.now()

        def look(db: Connection) -> tuple[date, Challenge | None]:
            day = days.resolve(db, resources, now, asked)
            return day, challenge_queries.by_id(db, str(day))

        day, known = resources.database.read(look)
        return known or resources.database.write(lambda db: days.open_day(db, resources, now, day))

    def first_commitment(self) -> str:
        """The first Daily's, which is public, never changes, and differs between databases."""
        first = self._resources.database.read(challenge_queries.first_day)
        return commitment(self.daily(first or "today").seed)

    def find(self, challenge_id: str) -> Challenge:
        if is_id(challenge_id) and (
            found := self._resources.database.read(
                lambda db: challenge_queries.by_id(db, challenge_id)
            )
        ):
            return found
        raise NotFoundError("no-such-challenge", "There is no such challenge.")

    def create(
        self,
        caller: Caller,
        level: Level,
        typed: str | None = None,
        variant: str | None = None,
        request_key: str | None = None,
    ) -> ChallengeView:
        name = None if typed is None else checked_name(typed)
        rules = None if variant is None else Rules.variant(variant)
        Setup.challenge(level, None, rules)  # which refuses a box that no match can have
        box = (word(variant), rules.settings()) if rules else (None, None)
        caller.spend("new games")

        def work(db: Connection) -> ChallengeView:
            now, seed = self._resources.now(), self._resources.new_seed()
            times = now, now + OPEN_SECONDS, now + OPEN_SECONDS
            host_id = admit(db, caller, now)
            shown = None if visitor_queries.name_is_locked(db, host_id) else name
            # A repeat makes the same id, and the first challenge to have it stands.
            challenge_id = id_from(host_id, request_key) if request_key else new_id()
            made = Challenge(challenge_id, None, level, seed, host_id, *times, shown, *box)
            return self._view(db, caller, challenge_queries.add(db, made))

        return self._resources.database.write(work)

    def view(self, caller: Caller, challenge: Challenge) -> ChallengeView:
        return self._resources.database.read(lambda db: self._view(db, caller, challenge))

    def _view(self, db: Connection, caller: Caller, challenge: Challenge) -> ChallengeView:
        # Read again, since its host may have just deleted their data.
        latest = challenge_queries.by_id(db, challenge.id) or challenge
        host_id, visitor_id = latest.host_id, identify(db, caller) or ""
        host = visitor_queries.profile(db, host_id).name if host_id else None
        game_id = last_id = game_queries.latest_in(db, challenge.id, visitor_id)
        if board_queries.entry_of(db, challenge.id, visitor_id):
            game_id = game_queries.by_key(db, visitor_id, _key(challenge, after=None))
        now = self._resources.now()
        return ChallengeView(
            **{name: getattr(latest, name) for name in SHOWN},
            number=days.number_of(db, challenge.day) if challenge.day else None,
            rules=challenge.setup.rules.settings(),
            host=host,
            hosting=host_id == visitor_id,
            commitment=commitment(challenge.seed),
            seed=challenge.seed.hex() if now >= challenge.closes_at else None,
            now=now,
            game=game_id,
            latest_game=last_id,
        )

    def board(self, caller: Caller, challenge: Challenge, page: int) -> Board:
        return self._resources.database.read(
            lambda db: read_board(db, challenge, identify(db, caller), page, self._resources.now())
        )

    def play(self, caller: Caller, challenge: Challenge) -> tuple[SeenGame, bool]:
        """The caller's match, and whether it is new. Only a closed Daily can be played again."""
        caller.spend("new games")
        now = self._resources.now()
        # A person plays first, so there is nothing slow to do.
        new = opening_of(lambda: challenge.setup, challenge.seed)
        closed = now >= challenge.closes_at

        def work(db: Connection) -> SeenGame | str:
            visitor_id = admit(db, caller, now)
            last = game_queries.latest_in(db, challenge.id, visitor_id)
            if last and not (challenge.day and closed and game_queries.is_finished(db, last)):
                return last
            if now >= challenge.ends_at and not closed:
                detail = "That Daily is over. It opens again, unranked, an hour after its midnight."
                raise ConflictError("day-closing", detail)
            owners = dict.fromkeys(MATCH_NAMES, visitor_id)
            info = GameInfo(owners, MATCH_NAMES, visitor_id, challenge.id, created_at=now)
            return save_opening(db, new, info, _key(challenge, last))

        saved = self._resources.database.write(work)
        return self._cache.after_saving(caller, saved), isinstance(saved, SeenGame)


def _key(challenge: Challenge, after: str | None) -> str:
    """Requests that race make the same key, and only one game can have it."""
    first = game_queries.first_match_key(challenge.id)
    return f"{first} after {after}" if after else first
