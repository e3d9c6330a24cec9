"""What two dice may be made into."""

from collections.abc import Iterable
from typing import Literal

Operation = Literal["add", "subtract", "multiply", "divide"]

ADDING: tuple[Operation, ...] = ("add",)


def totals(operations: Iterable[Operation], dice: tuple[int, ...]) -> dict[Operation, int]:
    """Those that are whole numbers above 0. Any other number of dice is simply added up."""
    if len(dice) != 2:
        return {"add": sum(dice)}
    larger, smaller = max(dice), min(dice)
    results = {
        "add": larger + smaller,
        "subtract": larger - smaller,
        "multiply": larger * smaller,
        "divide": 0 if larger % smaller else larger // smaller,
    }
    return {operation: results[operation] for operation in operations if results[operation]}
