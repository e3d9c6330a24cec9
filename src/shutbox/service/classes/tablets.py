"""What a pupil's tablet may do. It is known by a token of the class's own, and is no visitor."""

from dataclasses import dataclass

from shutbox.engine.operations import Operation
from shutbox.play.report import RulesReport
from shutbox.service.classes import roll
from shutbox.service.classes.animals import ANIMALS, name_of
from shutbox.service.classes.service import by_code, no_such_class
from shutbox.service.classes.views import fact_of, rules_of
from shutbox.service.errors import ConflictError, ForbiddenError, NotFoundError
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, hashed, new_secret
from shutbox.store.database import Connection
from shutbox.store.queries import class_queries
from shutbox.store.queries.class_queries import LiveClass, Report, Tablet

WRONG_CODES = "wrong class codes"
MOST_FACTS = 1000


@dataclass(frozen=True, slots=True)
class Welcome:
    name: str
    animal: str
    rules: RulesReport
    pairs: bool


class Tablets:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources

    def join(
        self, caller: Caller, code: str, key: str | None, token: str, fresh: str | None
    ) -> tuple[Welcome, str]:
        """Also gives the tablet's token, which is `token` if that is known, and else `fresh`.

        An address that has guessed too often is refused a right code too, or its guesses would
        still tell. A tablet that has joined, or has the `key` of the QR code's link, never is.
        """
        now, fresh = self._resources.now(), fresh or new_secret()

        def work(db: Connection) -> tuple[Welcome, str]:
            live = by_code(db, code, now, lock=True)
            tablets = class_queries.tablets_of(db, code) if live else []
            for own in (token, fresh):
                for tablet in tablets:
                    if live and tablet.token_hash == hashed(own) and not roll.is_removed(tablet):
                        class_queries.change_tablet(db, tablet, heard_at=now)
                        return _welcome(live, tablet), own
            if not (live and key and hashed(key) == hashed(live.link_key)):
                caller.spend(WRONG_CODES, 0 if live else 1)
            if live is None:
                raise no_such_class()
            if not live.open:
                raise ConflictError(
                    "class-closed", "The teacher has closed the class to newcomers."
                )
            animal = roll.free_animal(tablets, [hashed(token), hashed(fresh)])
            new = Tablet(code, animal, hashed(fresh), False, now)
            roll.put(db, new)
            return _welcome(live, new), fresh

        return self._resources.database.write(work)

    def report(
        self,
        code: str,
        token: str,
        key: str,
        dice: list[int],
        operation: Operation,
        help: int,
        done: bool,
    ) -> None:
        fact = fact_of(dice, operation)
        report = Report(hashed(key), "".join(map(str, fact.dice)), fact.operation, help, done)

        def work(db: Connection) -> None:
            if class_queries.keep_fact(db, self._heard_from(db, code, token), report) > MOST_FACTS:
                raise ConflictError(
                    "too-many-facts", f"A tablet keeps {MOST_FACTS:,} facts at most."
                )

        self._resources.database.write(work)

    def is_there(self, code: str, token: str, finished: bool) -> None:
        self._resources.database.write(
            lambda db: self._heard_from(db, code, token, finished=finished)
        )

    def _heard_from(self, db: Connection, code: str, token: str, **changes: bool) -> Tablet:
        """Only a tablet that has joined learns whether there is such a class."""
        if not token:
            raise ForbiddenError("not-joined", "Join the class first, and keep its cookie.")
        now = self._resources.now()
        # The lock keeps a report from bringing back a tablet that is being removed.
        if by_code(db, code, now, lock=True):
            for tablet in class_queries.tablets_of(db, code, token_hash=hashed(token)):
                if roll.is_removed(tablet):
                    raise NotFoundError("tablet-removed", "The teacher has removed this tablet.")
                class_queries.change_tablet(db, tablet, heard_at=now, **changes)
                return tablet
        raise no_such_class()


def _welcome(live: LiveClass, tablet: Tablet) -> Welcome:
    return Welcome(name_of(tablet.animal), ANIMALS[tablet.animal], rules_of(live), live.pairs)
