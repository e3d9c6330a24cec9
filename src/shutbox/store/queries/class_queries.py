"""Queries on live classes. One whose time is up is never found."""

from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, case, func, select

from shutbox.store.queries.upsert import upsert
from shutbox.store.schema import class_facts as facts
from shutbox.store.schema import class_tablets as tablets
from shutbox.store.schema import classes, televisions


@dataclass(frozen=True, slots=True)
class LiveClass:
    code: str
    teacher_id: str
    link_key: str
    projector: str
    rules: dict[str, Any]
    pairs: bool
    open: bool
    shown: dict[str, Any] | None
    ends_at: int


@dataclass(frozen=True, slots=True)
class Tablet:
    code: str
    animal: int
    token_hash: bytes
    finished: bool
    heard_at: int


@dataclass(frozen=True, slots=True)
class Report:
    key_hash: bytes
    dice: str
    operation: str
    help: int
    done: bool


class Tally(NamedTuple):
    """How often one tablet met one fact."""

    animal: int
    dice: str
    operation: str
    facts: int
    helped: int
    help: int  # the most that it took
    unfinished_help: int


def add(connection: Connection, new: LiveClass) -> None:
    """If its code is in use, the race is lost."""
    connection.execute(classes.insert(), asdict(new))


def find(connection: Connection, now: int, lock: bool = False, **known: str) -> list[LiveClass]:
    query = select(classes).filter_by(**known).where(classes.c.ends_at > now)
    query = query.order_by(classes.c.ends_at.desc(), classes.c.code)
    return [
        LiveClass(*row) for row in connection.execute(query.with_for_update() if lock else query)
    ]


def change(connection: Connection, code: str, **values: object) -> None:
    connection.execute(classes.update().filter_by(code=code).values(values))


def expired(connection: Connection, now: int) -> list[str]:
    return list(connection.scalars(select(classes.c.code).where(classes.c.ends_at <= now)))


def erase(connection: Connection, code: str) -> None:
    own_projector = televisions.c.projector.in_(select(classes.c.projector).filter_by(code=code))
    connection.execute(televisions.delete().where(own_projector))
    connection.execute(classes.delete().filter_by(code=code))


def erase_one_of(connection: Connection, teacher_id: str) -> bool:
    """Says whether they had any."""
    if code := connection.scalar(select(classes.c.code).filter_by(teacher_id=teacher_id).limit(1)):
        erase(connection, code)
    return code is not None


def hand_over(connection: Connection, from_id: str, to_id: str) -> bool:
    """Says whether there were any."""
    moved = classes.update().filter_by(teacher_id=from_id).values(teacher_id=to_id)
    return connection.execute(moved).rowcount > 0


def tablets_of(connection: Connection, code: str, **known: bytes) -> list[Tablet]:
    query = select(tablets).filter_by(code=code, **known).order_by(tablets.c.animal)
    return [Tablet(*row) for row in connection.execute(query)]


def add_tablet(connection: Connection, tablet: Tablet) -> None:
    connection.execute(tablets.insert(), asdict(tablet))


def change_tablet(connection: Connection, tablet: Tablet, **values: int) -> None:
    own = tablets.update().filter_by(code=tablet.code, animal=tablet.animal)
    connection.execute(own.values(values))


def remove_tablet(connection: Connection, code: str, animal: int) -> None:
    connection.execute(tablets.delete().filter_by(code=code, animal=animal))


def keep_fact(connection: Connection, tablet: Tablet, report: Report) -> int:
    """Gives how many the tablet now has. A late report neither lowers its help nor reopens it."""
    insert, own = upsert(connection, facts), {"code": tablet.code, "animal": tablet.animal}
    new, old = insert.excluded, facts.c
    late = (old.done & ~new.done) | (old.help > new.help)
    replaced = {name: case((late, old[name]), else_=new[name]) for name in ("dice", "operation")}
    replaced["help"] = case((old.help > new.help, old.help), else_=new.help)
    changes = replaced | {"done": old.done | new.done}
    kept = insert.on_conflict_do_update(index_elements=facts.primary_key, set_=changes)
    connection.execute(kept, own | asdict(report))
    return connection.execute(select(func.count()).select_from(facts).filter_by(**own)).scalar_one()


def tallies(connection: Connection, code: str) -> list[Tally]:
    which = facts.c.animal, facts.c.dice, facts.c.operation
    counts = func.count(), func.count().filter(facts.c.help > 0), func.max(facts.c.help)
    unfinished = func.coalesce(func.max(facts.c.help).filter(~facts.c.done), 0)
    query = select(*which, *counts, unfinished).filter_by(code=code).group_by(*which)
    return [Tally(*row) for row in connection.execute(query.order_by(*which))]
