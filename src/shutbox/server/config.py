import re
from dataclasses import dataclass
from datetime import UTC, tzinfo

LOOPBACK = re.compile(r"((.+\.)?localhost|127(\.\d+){3}|\[?::1\]?)(:\d+)?", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Config:
    """How the server is run."""

    db: str
    host: str = "127.0.0.1"
    port: int = 0
    timezone: tzinfo = UTC
    rate_limit: int = 0
    lan_host: str | None = None  # this machine's address, for the links that it shares
    workers: int = 1
    public_url: str | None = None  # a scheme and a host, with no path
    trusted_proxies: tuple[str, ...] = ()
    metrics: bool = False
    log_requests: bool = False
    tidy_seconds: float = 5  # between looks for a class to erase, or a deletion or join to finish

    @property
    def on_loopback(self) -> bool:
        return bool(LOOPBACK.fullmatch(self.host))


class CannotServeError(Exception):
    """The message is one line, for whoever runs the server."""

    def __init__(self, message: str, setting: str | None = None) -> None:
        super().__init__(message)
        self.setting = setting  # the field of the config that is to blame, if one is
