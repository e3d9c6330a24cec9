"""Whom a request counts against, as far as can be told without the database."""

import re
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import Literal, NamedTuple

from starlette.requests import Request

COOKIE = "shutbox"

# Those at one address who have no cookie can't be told apart, and are its "strangers".
Kind = Literal["visitor", "strangers", "address", "server"]
Party = tuple[Kind, str]

SERVER: Party = ("server", "")


class Client(NamedTuple):
    """A cookie can be made up or left out, so the address always counts too."""

    sender: Party
    address: Party


def client_of(request: Request) -> Client:
    if "askers" not in request.scope:
        address, cookie = _address(request), cookie_of(request, COOKIE)
        sender: Party = ("visitor", cookie[:64]) if cookie else ("strangers", address)
        request.scope["askers"] = Client(sender, ("address", address))
    found: Client = request.scope["askers"]
    return found


def cookie_of(request: Request, name: str) -> str:
    """Looks for just the one, since reading thousands of others would hold everyone up."""
    sent = "; ".join(request.headers.getlist("cookie"))
    found: list[str] = re.findall(f'{name}=(?<![^; ]{name}=)"?([^;" ]*)', sent)
    return found[-1] if found else ""


def _address(request: Request) -> str:
    address = request.client.host if request.client else ""
    if ":" in address:
        with suppress(ValueError):
            six = IPv6Address(address)
            return str(six.ipv4_mapped or IPv6Network((int(six), 64), strict=False))
    return address
