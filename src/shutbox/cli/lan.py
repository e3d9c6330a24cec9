"""This machine's addresses on the local network."""

from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import click
import ifaddr


def shared_hosts(host: str) -> list[str]:
    """What other devices may call a server that listens on `host`, the likeliest first."""
    with suppress(ValueError):
        given = ip_address(host)
        if not (given.is_unspecified or given.is_loopback):
            return [f"[{given}]" if given.version == 6 else str(given)]
    own = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    found = [IPv4Address(ip) for ip in own if isinstance(ip, str)]
    usable = [ip for ip in found if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)]
    if not usable:
        raise click.ClickException(
            "--lan found no network address. Connect this machine, or give its address as --host."
        )
    # Home routers mostly hand out 192.168.x.x. A machine is x.x.x.1 on the networks that it makes
    # for its own containers and virtual machines.
    usable.sort(key=lambda ip: (not ip.is_private, ip.packed[3] == 1, ip.packed[0] != 192))
    return list(map(str, usable))
