"""What a teacher may do with a class, and its erasure."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from shutbox.engine.rules import Rules
from shutbox.play.report import RulesReport
from shutbox.service.classes import roll
from shutbox.service.classes.animals import ANIMALS
from shutbox.service.classes.views import (
    ClassView,
    ProjectorView,
    class_view,
    projector_view,
    rules_of,
)
from shutbox.service.errors import ConflictError, NotFoundError
from shutbox.service.ids import id_from, is_id, new_id
from shutbox.service.resources import Resources
from shutbox.service.visitors.callers import Caller, admit, identify
from shutbox.service.wiping import Wiper
from shutbox.store.database import Connection
from shutbox.store.queries import class_queries
from shutbox.store.queries.class_queries import LiveClass
from shutbox.store.rows import Time

KEPT_SECONDS = 24 * 3600
MOST_CLASSES = 20


@dataclass(frozen=True, slots=True)
class OwnClass:
    code: str
    rules: RulesReport
    ends_at: Time


def new_code() -> str:
    return f"{secrets.randbelow(10**6):06}"


def no_such_class() -> NotFoundError:
    return NotFoundError("no-such-class", "There is no such class, or it has ended.")


def by_code(db: Connection, code: str, now: int, lock: bool = False) -> LiveClass | None:
    found = class_queries.find(db, now, lock, code=code) if re.fullmatch("[0-9]{6}", code) else []
    return found[0] if found else None


def by_projector(db: Connection, key: str, now: int) -> LiveClass:
    for found in class_queries.find(db, now, projector=key) if is_id(key) else []:
        return found
    raise no_such_class()


class Classes:
    def __init__(self, resources: Resources, wiper: Wiper) -> None:
        self._resources, self._wiper = resources, wiper

    def open(self, caller: Caller, rules: Rules, pairs: bool, request_key: str | None) -> ClassView:
        caller.spend("new classes")

        def work(db: Connection) -> ClassView:
            now = self._resources.now()
            teacher = admit(db, caller, now)
            # A repeat makes the same key, which is how it is known.
            key = id_from(teacher, f"class {request_key}") if request_key else new_id()
            own = class_queries.find(db, now, teacher_id=teacher)
            if made := next((each for each in own if each.link_key == key), None):
                return class_view(db, made, now)
            if len(own) >= MOST_CLASSES:
                detail = f"A teacher can have {MOST_CLASSES} classes at once. End one first."
                raise ConflictError("too-many-classes", detail)
            made = LiveClass(
                code=new_code(),
                teacher_id=teacher,
                link_key=key,
                projector=new_id(),
                rules=rules.settings(),
                pairs=pairs,
                open=True,
                shown=None,
                ends_at=now + KEPT_SECONDS,
            )
            class_queries.add(db, made)
            return class_view(db, made, now)

        self.erase_expired()
        return self._resources.database.write(work)

    def of_teacher(self, caller: Caller) -> list[OwnClass]:
        def work(db: Connection) -> list[LiveClass]:
            teacher = identify(db, caller) or ""
            return class_queries.find(db, self._resources.now(), teacher_id=teacher)

        own = self._resources.database.read(work)
        return [OwnClass(each.code, rules_of(each), each.ends_at) for each in own]

    def read(self, caller: Caller, code: str) -> ClassView:
        def work(db: Connection) -> ClassView:
            return class_view(db, self._own(db, caller, code), self._resources.now())

        return self._resources.database.read(work)

    def change(self, caller: Caller, code: str, changes: dict[str, Any]) -> ClassView:
        """The class is read afterwards, since adding it up would hold up every other writer."""

        def work(db: Connection) -> None:
            self._own(db, caller, code)
            if changes:
                class_queries.change(db, code, **changes)

        self._resources.database.write(work)
        return self.read(caller, code)

    def remove_tablet(self, caller: Caller, code: str, animal: str) -> None:
        if animal not in ANIMALS:
            raise NotFoundError("no-such-animal", "Give a pupil's `animal`, such as red-fox.")
        self._erase(caller, code, partial(roll.remove, animal=ANIMALS.index(animal)))

    def end(self, caller: Caller, code: str) -> None:
        self._erase(caller, code, class_queries.erase)

    def project(self, key: str) -> ProjectorView:
        now = self._resources.now()
        return self._resources.database.read(
            lambda db: projector_view(db, by_projector(db, key, now))
        )

    def address_to_join(self, key: str) -> str:
        live = self._resources.database.read(
            lambda db: by_projector(db, key, self._resources.now())
        )
        return f"/class/{live.code}?key={live.link_key}"

    def erase_expired(self) -> None:
        database = self._resources.database
        expired = database.read(partial(class_queries.expired, now=self._resources.now()))
        for code in expired:
            database.write(partial(class_queries.erase, code=code))
        if expired:
            self._wiper.wipe()

    def _erase(self, caller: Caller, code: str, erase: Callable[[Connection, str], None]) -> None:
        self._resources.database.write(
            lambda db: erase(db, self._own(db, caller, code, lock=True).code)
        )
        self._wiper.wipe()

    def _own(self, db: Connection, caller: Caller, code: str, lock: bool = False) -> LiveClass:
        """Anyone else is told what they would be if there were none, so this gives no code away."""
        teacher, live = identify(db, caller), by_code(db, code, self._resources.now(), lock)
        if live and live.teacher_id == teacher:
            return live
        raise no_such_class()
