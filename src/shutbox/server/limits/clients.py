"""Whom a request counts against, as far as can be told without the database."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import Literal, NamedTuple

from starlette.requests import Request

# Those at one address who have no cookie can't be told apart, and are its "strangers".
Kind = Literal["visitor", "strangers", "address", "server"]
Party = tuple[Kind, str]


class Client(NamedTuple):
    """A cookie can be made up or left out, so the address always counts too."""

    sender: Party
    address: Party
    server: Party = ("server", "")


def client_of(request: Request, tokens: list[str]) -> Client:
    address = request.client.host if request.client else ""
    if ":" in address:
        with suppress(ValueError):
            six = IPv6Address(address)
            address = str(six.ipv4_mapped or IPv6Network((int(six), 64), strict=False))
    sender: Party = ("visitor", tokens[0][:64]) if tokens else ("strangers", address)
    return Client(sender, ("address", address))
