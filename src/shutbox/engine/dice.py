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
    place = f"{seat}:{turn}:{number}".encode("ascii")
    # `hmac.digest` lets go of the interpreter and takes it straight back, which starves other
    # threads: each time, their wait for a turn begins again.
    digest = hmac.new(seed, place, "sha256").digest()
    drawn = int.from_bytes(digest, "big")
    return tuple(drawn // FACES**die % FACES + 1 for die in range(count))


def is_double(dice: Dice) -> bool:
    return len(dice) == 2 and dice[0] == dice[1]
