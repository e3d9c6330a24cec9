"""Which tablets are in a class, and which animal a newcomer gets.

A removed tablet keeps its row, with nothing but its animal and its token's hash. So it can be told
what happened, and the teacher doesn't take a newcomer for the child who had it.
"""

from dataclasses import replace

from shutbox.service.classes.animals import ANIMALS
from shutbox.service.errors import ConflictError
from shutbox.store.database import Connection
from shutbox.store.queries import class_queries
from shutbox.store.queries.class_queries import Tablet

# What a removed tablet has for the time that it was last heard from.
_NEVER = 0


def is_removed(tablet: Tablet) -> bool:
    return tablet.heard_at == _NEVER


def present(db: Connection, code: str) -> list[Tablet]:
    return [each for each in class_queries.tablets_of(db, code) if not is_removed(each)]


def put(db: Connection, tablet: Tablet) -> None:
    """Whatever its animal had before is erased."""
    class_queries.remove_tablet(db, tablet.code, tablet.animal)
    class_queries.add_tablet(db, tablet)


def remove(db: Connection, code: str, animal: int) -> None:
    for tablet in present(db, code):
        if tablet.animal == animal:
            put(db, replace(tablet, finished=False, heard_at=_NEVER))


def free_animal(tablets: list[Tablet], token_hashes: list[bytes]) -> int:
    """A removed tablet gets its own back. Another gets that only when all have been given out."""
    removed = [each for each in tablets if is_removed(each)]
    own = [each.animal for each in removed if each.token_hash in token_hashes]
    unused = sorted(set(range(len(ANIMALS))) - {each.animal for each in tablets})
    if free := own + unused + [each.animal for each in removed]:
        return free[0]
    raise ConflictError("class-full", f"A class has {len(ANIMALS)} tablets at most.")
