"""What can be chosen for a box or a table, for a page to build its forms from."""

from dataclasses import fields
from typing import Any, get_args

from shutbox.engine.format import MOST_SEATS
from shutbox.engine.formats import TABLE_FORMATS
from shutbox.engine.formats.race import Miss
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
            "miss": get_args(Miss),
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
