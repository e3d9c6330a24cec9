"""A visitor who owns the biggest of everything, written straight into a database."""

from dataclasses import dataclass, replace
from itertools import cycle

from shutbox.engine.formats.drop_out import DropOut
from shutbox.engine.formats.rounds import Rounds
from shutbox.engine.referee import legal_moves
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import tiles_of
from shutbox.play import dealer
from shutbox.play.actions import Action
from shutbox.play.game import MOST_EVENTS
from shutbox.play.setup import MATCH_NAMES, Seat, Setup
from shutbox.service.games.access import SeenGame
from shutbox.service.games.changes import Opening
from shutbox.service.history.overview import ended
from shutbox.service.ids import new_id
from shutbox.service.services import Services
from shutbox.service.visitors.callers import Caller, admit
from shutbox.store import Connection
from shutbox.store.queries import (
    board_queries,
    challenge_queries,
    game_queries,
    log_queries,
    visitor_queries,
)
from shutbox.store.queries.game_queries import GameInfo
from shutbox.store.queries.log_queries import LogRow

MATCHES = 5000
RIVALS = 20_000
LONG_GAMES = 6  # of each kind, which is more than the server keeps in memory
TABLES = 700

AGAINST_ELEVEN = (Seat(), *[Seat("hard")] * 11)


@dataclass(frozen=True)
class Hoard:
    cookie: str
    unfinished: list[str]  # of over 20,000 events
    finished: list[str]  # likewise
    tables: list[str]  # at which one entry sets eleven computers playing for fifty rounds
    challenge: str  # with a crowded board, as today's Daily has too


class Playthrough:
    def __init__(self, setup: Setup) -> None:
        self.game = dealer.deal(setup, bytes(32))
        self.rows: list[LogRow] = [log_queries.row_for("", self.game, 0)]

    def act(self, action: Action) -> None:
        first_step, self.game = len(self.game.steps), dealer.act(self.game, action, 0)
        row = log_queries.row_for("", self.game, 0, first_step=first_step, chair=0, action=action)
        self.rows.append(row)

    def store(self, db: Connection, info: GameInfo) -> str:
        """Another copy of it as it stands."""
        game_id = new_id()
        opening, *later = (row._replace(game_id=game_id) for row in self.rows)
        Opening(game_id, self.game, opening).store(db, info)
        for first in range(0, len(later), 1000):
            log_queries.append(db, later[first : first + 1000])
        if self.game.position.result:
            game_queries.change(db, game_id, finished_at=1)
        return game_id


def hoard_in(services: Services) -> Hoard:
    caller, today = Caller(), services.challenges.daily()
    challenge = services.challenges.create(caller, "hard").challenge

    def fill(db: Connection) -> Hoard:
        owner = admit(db, caller, 0)
        info = GameInfo({0: owner}, MATCH_NAMES, owner)
        store_matches(db, owner, MATCHES)
        for _ in range(MATCHES):
            challenge_queries.add(db, replace(challenge, id=new_id()))
        for number, points in zip(range(RIVALS), cycle((460, 460, 461))):
            visitor_queries.add(db, str(number), "Someone", 0)
            for board in (today, challenge):
                board_queries.enter(db, board.id, str(number), points, (), number)

        long = _dithering()
        unfinished = [long.store(db, info) for _ in range(LONG_GAMES)]
        while long.game.position.turn:
            long.act(Action("leave", tiles=(1,)))
        finished = [long.store(db, info) for _ in range(LONG_GAMES)]

        rules = Rules(tiles=12, scoring="digits")
        table = Playthrough(Setup(DropOut(10**14), rules, AGAINST_ELEVEN, real_dice=True))
        tables = [table.store(db, info) for _ in range(TABLES)]
        return Hoard(caller.token or "", unfinished, finished, tables, challenge.id)

    return services.resources.database.write(fill)


def store_matches(db: Connection, owner: str, count: int) -> None:
    match, info = _whole_match(), GameInfo({0: owner}, MATCH_NAMES, owner)
    ending = ended(SeenGame("", match.game, info, owner, 1))
    assert ending
    for _ in range(count):
        result = replace(ending.result, game_id=match.store(db, info))
        replace(ending, result=result).store(db, owner)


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
