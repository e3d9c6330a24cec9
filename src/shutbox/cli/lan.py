"""This machine's address in the house, read from its own interfaces."""

from collections.abc import Iterable
from ipaddress import IPv4Address

import click
import ifaddr

# Containers, virtual machines and tunnels, which other devices can't reach.
VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "vmnet",
    "lxc",
    "tun",
    "utun",
    "wg",
    "tailscale",
)


def lan_address(adapters: Iterable[ifaddr.Adapter]) -> str:
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL), IPv4Address(entry.ip))
        for adapter in adapters
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    usable = [(virtual, ip) for virtual, ip in found if not (ip.is_loopback or ip.is_link_local)]
    if not usable:
        raise click.ClickException("--lan found no network address. Is this machine connected?")
    # Home routers mostly hand out 192.168.x.x.
    _, best = min(
        usable, key=lambda each: (each[0], not each[1].is_private, each[1].packed[0] != 192)
    )
    return str(best)
