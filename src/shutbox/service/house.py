"""Every service, in one world."""

from shutbox.service.challenges import Challenges
from shutbox.service.games import Games
from shutbox.service.health import Health
from shutbox.service.identity_changes import IdentityChanges
from shutbox.service.practice import Practice
from shutbox.service.puzzles import Puzzles
from shutbox.service.quick_moves import QuickMoves
from shutbox.service.shelf import Shelf
from shutbox.service.uploads import Uploads
from shutbox.service.visitors import Visitors
from shutbox.service.world import World


class House:
    def __init__(self, world: World) -> None:
        self.world = world
        self.identity_changes = IdentityChanges(world)
        self.visitors = Visitors(world, self.identity_changes)
        self.health = Health(world.database)
        shelf = Shelf(world)
        self.games = Games(world, shelf)
        self.uploads = Uploads(world, shelf)
        self.quick_moves = QuickMoves(world, shelf)
        self.challenges = Challenges(world, shelf)
        self.puzzles = Puzzles(world, self.challenges)
        self.practice = Practice(world, shelf, self.puzzles)
        # The archive goes back to the first start, whether or not anyone came that day.
        self.challenges.daily()
        self.identity_changes.finish_all()
