"""Committed dice: every throw is fixed by the seed before the first choice is made."""

import hashlib
import hmac

from shutbox.engine.rules import FACES

Dice = tuple[int, ...]

SEED_BYTES = 32


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def throw(seed: bytes, seat: int, turn: int, number: int, count: int) -> Dice:
    """The faces of throw `number` in a seat's `turn`. All three count from 0."""
    digest = hmac.digest(seed, f"{seat}:{turn}:{number}".encode("ascii"), "sha256")
    drawn = int.from_bytes(digest, "big")
    return tuple(drawn // FACES**die % FACES + 1 for die in range(count))


def is_double(dice: Dice) -> bool:
    return len(dice) == 2 and dice[0] == dice[1]
