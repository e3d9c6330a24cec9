"""This machine's address in the house, read from its own interfaces."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import click
import ifaddr

from shutbox.cli.routing import default_routes

# In each, first come the names that Linux and macOS give, and then the descriptions on Windows.
# A tunnel may well have the default route, but the house is not at its other end.
TUNNEL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham\d|nordlynx|proton|gpd|cscotun)"
    r"|vpn|tunnel|tailscale|zerotier|wireguard|wintun|hamachi|anyconnect|pangp|fortinet|warp",
    re.IGNORECASE,
)
# One of these leads to the house only if it is bridged to a real one, and so has a default route.
VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge\d|veth|virbr|vnet|vnic|vmenet|lx[cd]|incus|mpqemu|cni|flannel"
    r"|cali|cilium|kube|dummy|awdl|llw|lo\d*(:|$))"
    r"|vbox|vmnet|virtual|hyper-v|loopback|bluetooth",
    re.IGNORECASE,
)


def shared_host(host: str) -> str:
    """What other devices should call a server that listens on `host`, as a URL writes it."""
    with suppress(ValueError):
        ip = ip_address(host)
        if not (ip.is_unspecified or ip.is_loopback):
            return f"[{ip}]" if ip.version == 6 else str(ip)
    return lan_address(ifaddr.get_adapters(), default_routes())


def lan_address(adapters: Iterable[ifaddr.Adapter], routes: Sequence[str]) -> str:
    ranks: dict[IPv4Address, tuple[int, bool, bool]] = {}
    for adapter in adapters:
        name = adapter.nice_name
        for ip in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            route = next((n for n, way in enumerate(routes) if way in (name, str(ip))), len(routes))
            leads_nowhere = TUNNEL.search(name) or (VIRTUAL.search(name) and route == len(routes))
            if not (leads_nowhere or ip.is_loopback or ip.is_link_local or ip.is_unspecified):
                # Home routers mostly hand out 192.168.x.x.
                ranks[ip] = route, not ip.is_private, ip.packed[0] != 192
    if not ranks:
        raise click.ClickException(
            "--lan found no network address. Connect this machine, or give its address as --host."
        )
    return str(min(ranks, key=ranks.__getitem__))
