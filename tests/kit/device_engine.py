import gzip

from shutbox.server.pages.assets import WEB, read
from shutbox.server.pages.bundling import joined

__all__ = ["WEB", "size"]


def size() -> int:
    """Of the device's engine, bundled and compressed as it is sent."""
    return len(gzip.compress(joined("js/device/worker.js", read).encode()))
