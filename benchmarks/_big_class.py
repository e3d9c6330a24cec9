"""A full class after a long day, written straight into a database."""

from dataclasses import dataclass
from random import Random
from typing import get_args

from shutbox.engine.operations import Operation
from shutbox.engine.rules import Rules
from shutbox.service.classes.animals import ANIMALS
from shutbox.service.services import Services
from shutbox.service.visitors.callers import Caller, hashed
from shutbox.store.database import Connection
from shutbox.store.queries import class_queries
from shutbox.store.queries.class_queries import Report

FACTS = 400


@dataclass(frozen=True)
class BigClass:
    code: str
    projector: str
    token: str  # of its first tablet


def big_class(services: Services, teacher: Caller) -> BigClass:
    live, random = services.classes.open(teacher, Rules(), False, None), Random(0)
    tokens = [services.tablets.join(Caller(), live.code, None, "", None)[1] for _ in ANIMALS]

    def fill(db: Connection) -> None:
        for tablet in class_queries.tablets_of(db, live.code):
            for number in range(FACTS):
                dice, operation = (
                    "".join(sorted(random.choices("123456", k=2))),
                    random.choice(get_args(Operation)),
                )
                class_queries.keep_fact(
                    db, tablet, Report(hashed(f"{number}"), dice, operation, number % 5, True)
                )

    services.resources.database.write(fill)
    return BigClass(live.code, live.projector, tokens[0])
