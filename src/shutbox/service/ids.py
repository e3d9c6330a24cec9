"""Names that can't be guessed."""

import hmac
import re
import secrets

_SHAPE = re.compile(r"[0-9a-z]{20}")
# No vowels, so no words; nothing that a chat app would trim from the end of a link.
_ALPHABET = "0123456789bcdfghjklmnpqrstvwxyz"


def new_id() -> str:
    """About 99 random bits."""
    return "".join(secrets.choice(_ALPHABET) for _ in range(20))


def id_from(secret: str, key: str) -> str:
    """Always the same for one secret and key, and no easier to guess than the secret."""
    digest = hmac.digest(secret.encode(), key.encode(), "sha256")
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:20])


def is_id(text: str) -> bool:
    return _SHAPE.fullmatch(text) is not None
