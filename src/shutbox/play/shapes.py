"""Holds parsed JSON to a type, at little cost however many faults it has."""

from functools import cache
from typing import Any, cast

from pydantic import TypeAdapter
from pydantic_core import CoreSchema, SchemaValidator


@cache
def validator(kind: type) -> SchemaValidator:
    return SchemaValidator(cast(CoreSchema, _tightened(TypeAdapter(kind).core_schema)))


def _tightened(schema: Any) -> Any:
    """Pydantic would list every fault in a list, and would take "1" or true for 1.

    Its own strict mode won't do, since that takes no list for a tuple.
    """
    if isinstance(schema, list):
        return [_tightened(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    tightened = {key: _tightened(each) for key, each in schema.items()}
    if schema.get("type") in ("list", "tuple"):
        tightened["fail_fast"] = True
    elif schema.get("type") in ("int", "bool", "str"):
        tightened["strict"] = True
    return tightened
