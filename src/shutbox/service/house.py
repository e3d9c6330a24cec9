"""Every service, in one world."""

from shutbox.service.games import Games
from shutbox.service.visitors import Visitors
from shutbox.service.world import World


class House:
    def __init__(self, world: World) -> None:
        self.database = world.database
        self.visitors = Visitors(world)
        self.games = Games(world)
