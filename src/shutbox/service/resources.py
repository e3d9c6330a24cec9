"""What the services take from outside, so that a test can pass in its own."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, tzinfo

from shutbox.engine.dice import SEED_BYTES
from shutbox.store.database import Database


@dataclass(frozen=True)
class Resources:
    database: Database
    now: Callable[[], int] = lambda: int(time.time())
    new_seed: Callable[[], bytes] = lambda: secrets.token_bytes(SEED_BYTES)
    zone: tzinfo = UTC  # where the day turns
