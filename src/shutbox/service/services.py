"""Builds the services, which share one database and one clock."""

from shutbox.service.classes.service import Classes
from shutbox.service.classes.tablets import Tablets
from shutbox.service.daily.challenges import Challenges
from shutbox.service.games.actions import Actions
from shutbox.service.games.cache import GameCache
from shutbox.service.games.service import Games
from shutbox.service.games.uploads import Uploads
from shutbox.service.health import Health
from shutbox.service.puzzles.daily_five import Puzzles
from shutbox.service.puzzles.practice import Practice
from shutbox.service.resources import Resources
from shutbox.service.televisions import Televisions
from shutbox.service.visitors.identity_changes import IdentityChanges
from shutbox.service.visitors.service import Visitors
from shutbox.service.wiping import Wiper


class Services:
    def __init__(self, resources: Resources) -> None:
        self.resources = resources
        self._wiper = Wiper(resources.database)
        self.identity_changes = IdentityChanges(resources, self._wiper)
        self.visitors = Visitors(resources, self.identity_changes)
        self.health = Health(resources.database)
        cache = GameCache(resources)
        self.games = Games(resources, cache)
        self.uploads = Uploads(resources, cache)
        self.actions = Actions(resources, cache)
        self.televisions = Televisions(resources, cache)
        self.challenges = Challenges(resources, cache)
        self.puzzles = Puzzles(resources, self.challenges)
        self.practice = Practice(resources, cache, self.puzzles)
        self.classes = Classes(resources, self._wiper)
        self.tablets = Tablets(resources)
        # The archive goes back to the first start, whether or not anyone came that day.
        self.challenges.daily()
        self.database_name = self.challenges.first_commitment()[:8]
        self.tidy()

    def tidy(self) -> None:
        """What must happen on time, even if nobody asks."""
        self.classes.erase_expired()
        self.identity_changes.finish_all()
        self._wiper.catch_up()
