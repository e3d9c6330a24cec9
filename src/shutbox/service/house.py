"""Every service, on one database and one clock."""

import time

from shutbox.service.games import Games
from shutbox.service.visitors import Clock, Visitors
from shutbox.store.database import Database


def system_clock() -> int:
    return int(time.time())


class House:
    def __init__(self, database: Database, clock: Clock = system_clock) -> None:
        self.database = database
        self.visitors = Visitors(database, clock)
        self.games = Games(database, clock)
