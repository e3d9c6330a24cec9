"""A visitor who owns the biggest of everything, written straight into a database."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle

from benchmarks._big_class import BigClass, big_class
from benchmarks._big_club import BigClub, big_club
from shutbox.engine.formats.drop_out import DropOut
from shutbox.engine.formats.rounds import Rounds
from shutbox.engine.referee import legal_moves
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import tiles_of
from shutbox.play import dealer
from shutbox.play.actions import Action
from shutbox.play.endings import GameEnding, ending_of
from shutbox.play.game import MOST_EVENTS
from shutbox.play.setup import MATCH_NAMES, Seat, Setup
from shutbox.play.stored import StoredGame
from shutbox.service.clubs.roster import MOST_MEMBERS
from shutbox.service.games.access import SeenGame
from shutbox.service.games.saving import save_ending
from shutbox.service.ids import new_id
from shutbox.service.services import Services
from shutbox.service.visitors.callers import Caller, admit
from shutbox.store.database import Connection
from shutbox.store.queries import (
    board_queries,
    challenge_queries,
    game_queries,
    log_queries,
    visitor_queries,
)
from shutbox.store.queries.log_queries import LogRow
from shutbox.store.rows import GameInfo

MATCHES = 5000
RIVALS = 20_000
LONG_GAMES = 6  # of each kind, which is more than the server keeps in memory
TABLES = 700

AGAINST_ELEVEN = (Seat(), *[Seat("hard")] * 11)


@dataclass(frozen=True)
class BigHistory:
    cookie: str
    unfinished: list[str]  # of over 20,000 events
    finished: list[str]  # likewise
    tables: list[str]  # at which one entry sets eleven computers playing for fifty rounds
    challenge: str  # with a crowded board, as today's Daily has too
    club: BigClub  # which they keep
    live_class: BigClass  # which they teach


class Playthrough:
    def __init__(self, setup: Setup) -> None:
        self.game = dealer.deal(setup, bytes(32))
        self.stored = StoredGame.of("", self.game)

    def act(self, action: Action) -> None:
        first_step, self.game = len(self.game.steps), dealer.act(self.game, action, 0)
        self.stored = self.stored.up_to(self.game, first_step)

    @cached_property
    def ending(self) -> GameEnding | None:
        return ending_of(self.game)

    def store(self, db: Connection, owner: str) -> str:
        """Another copy of it as it stands."""
        opening, *later = self.stored.log
        game, over = replace(self.stored, id=new_id(), log=(opening,)), self.game.position.result
        info = GameInfo({0: owner}, MATCH_NAMES, owner, finished_at=1 if over else None)
        game_queries.add(db, game, info)
        rows = [LogRow(game.id, seq, 0, "{}", events, 0) for seq, events in enumerate(later, 1)]
        for first in range(0, len(rows), 1000):
            log_queries.append(db, rows[first : first + 1000])
        if over and self.ending:
            save_ending(db, SeenGame(game, info, owner, 1), self.ending)
        return game.id


def big_history_in(services: Services) -> BigHistory:
    caller, today = Caller(), services.challenges.daily()
    challenge = services.challenges.find(services.challenges.create(caller, "hard").id)
    live_class = big_class(services, caller)

    def fill(db: Connection) -> BigHistory:
        owner = admit(db, caller, 0)
        store_matches(db, owner, MATCHES)
        for _ in range(MATCHES):
            challenge_queries.add(db, replace(challenge, id=new_id()))
        for number, points in zip(range(RIVALS), cycle((460, 460, 461))):
            visitor_queries.add(db, str(number), "Someone", 0)
            for board in (today, challenge):
                board_queries.enter(db, board.id, str(number), points, (), number)

        long = _dithering()
        unfinished = [long.store(db, owner) for _ in range(LONG_GAMES)]
        while long.game.position.turn:
            long.act(Action("leave", tiles=(1,)))
        finished = [long.store(db, owner) for _ in range(LONG_GAMES)]

        rules = Rules(tiles=12, scoring="digits")
        table = Playthrough(Setup(DropOut(10**14), rules, AGAINST_ELEVEN, real_dice=True))
        tables = [table.store(db, owner) for _ in range(TABLES)]
        club = big_club(db, services.resources, MOST_MEMBERS, owner)
        return BigHistory(
            caller.token or "", unfinished, finished, tables, challenge.id, club, live_class
        )

    return services.resources.database.write(fill)


def store_matches(db: Connection, owner: str, count: int) -> None:
    match = _whole_match()
    for _ in range(count):
        match.store(db, owner)


def _whole_match() -> Playthrough:
    match = Playthrough(Setup.match("medium"))
    while turn := match.game.position.turn:
        moves = legal_moves(match.game.setup.rules, turn)
        match.act(Action("shut", tiles=tiles_of(moves[0])) if moves else Action("roll"))
    return match


def _dithering() -> Playthrough:
    """A throw is entered and taken back for as long as that is allowed."""
    rules = Rules(tiles=12, dice=4)
    long = Playthrough(Setup(Rounds(50), rules, AGAINST_ELEVEN, real_dice=True))
    while len(long.game.steps) < MOST_EVENTS:
        long.act(Action("roll", dice=(6, 6, 6, 6)))
        long.act(Action("undo"))
    return long
