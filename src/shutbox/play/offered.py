"""What can be chosen for a box or a table, for a page to build its forms from."""

from dataclasses import asdict
from typing import Any

from shutbox.engine.format import MOST_SEATS
from shutbox.engine.formats import TABLE_FORMATS
from shutbox.engine.rules import Rules
from shutbox.engine.settings import played_settings
from shutbox.engine.variants import VARIANTS


def variants() -> dict[str, dict[str, Any]]:
    return {name: Rules.variant(name).settings() for name in VARIANTS}


def offered() -> dict[str, Any]:
    formats = {name: _declared(kind) for name, kind in TABLE_FORMATS.items()}
    return {
        "variants": variants(),
        "rules": _declared(Rules),
        "formats": formats,
        "seats": MOST_SEATS,
    }


def _declared(kind: type) -> list[dict[str, Any]]:
    declared = map(asdict, played_settings(kind))
    return [
        {key: each[key] for key in each if key not in ("read", "for_study")} for each in declared
    ]
