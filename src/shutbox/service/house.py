"""Every service, in one world."""

from shutbox.service.challenges import Challenges
from shutbox.service.games import Games
from shutbox.service.visitors import Visitors
from shutbox.service.world import World


class House:
    def __init__(self, world: World) -> None:
        self.world = world
        self.visitors = Visitors(world)
        self.games = Games(world)
        self.challenges = Challenges(world, self.games)
        # The archive goes back to the first start, whether or not anyone came that day.
        self.challenges.daily()
