"""What can be chosen for a box or a table, for a page to build its forms from."""

from dataclasses import fields
from typing import Any, Literal, get_args, get_origin

from shutbox.engine.format import MOST_SEATS
from shutbox.engine.formats import TABLE_FORMATS
from shutbox.engine.operations import Operation
from shutbox.engine.rules import MOST_DICE, MOST_ROWS, MOST_TILES, Cover, OneDie, Rules, Scoring
from shutbox.engine.variants import VARIANTS
from shutbox.play import report


def offered() -> dict[str, Any]:
    return {
        "variants": {name: report.rules(Rules.variant(name)) for name in VARIANTS},
        "choices": {
            "cover": get_args(Cover),
            "one_die": get_args(OneDie),
            "scoring": get_args(Scoring),
            **_format_choices(),
        },
        "operations": get_args(Operation),
        "formats": {
            name: "".join(field.name for field in fields(format))
            for name, format in TABLE_FORMATS.items()
        },
        "tiles": MOST_TILES,
        "rows": MOST_ROWS,
        "dice": MOST_DICE,
        "seats": MOST_SEATS,
    }


def _format_choices() -> dict[str, tuple[str, ...]]:
    """The words that each format's setting may be, where it is not a number."""
    settings = (field for format in TABLE_FORMATS.values() for field in fields(format))
    return {each.name: get_args(each.type) for each in settings if get_origin(each.type) is Literal}
