"""Takes a player's address from a trusted proxy, and warns of a proxy that hides it."""

import logging
from ipaddress import ip_address
from typing import Any

from starlette.datastructures import Headers
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from shutbox.server.config import LOOPBACK, Config

SIGNS = ("x-forwarded-for", "x-forwarded-proto", "x-real-ip", "forwarded")
WARNING = (
    "Requests are coming through a proxy at %s, and all its players share one address's limits. "
    "If it is yours, name it in --trusted-proxies, and have it send X-Forwarded-For."
)


class Proxies(ProxyHeadersMiddleware):
    def __init__(self, app: Any, config: Config) -> None:
        super().__init__(app, list(config.trusted_proxies))
        self._only_by_proxy = bool(config.on_loopback and config.public_url)
        self._warned = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not self._warned and scope.get("client"):
            peer = scope["client"][0]
            if self._hides_players(peer, Headers(scope=scope)):
                self._warned = True
                # Anyone can send those headers, so a public address may be a player's.
                shown = "a public address" if ip_address(peer).is_global else peer
                logging.getLogger("shutbox").warning(WARNING, shown)
        await super().__call__(scope, receive, send)

    def _hides_players(self, peer: str, headers: Headers) -> bool:
        if peer in self.trusted_hosts and "x-forwarded-for" in headers:
            return False
        from_outside = self._only_by_proxy and not LOOPBACK.fullmatch(headers.get("host", ""))
        return from_outside or any(sign in headers for sign in SIGNS)
