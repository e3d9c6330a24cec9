"""SQL, and nothing else."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection

__all__ = ["Connection", "Work"]

_Result = TypeVar("_Result")

# What is done in one transaction. Others may be waiting, so it only reads and writes rows.
Work = Callable[[Connection], _Result]
