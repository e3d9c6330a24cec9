"""The adapters and routes are made up. Nothing here opens a socket."""

import click
import ifaddr
import pytest

from shutbox.cli import lan
from shutbox.cli.routing import defaults_in

HOUSE, ELSEWHERE = "10.0.0.7", "192.168.56.1"


def adapters(*named):
    return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in named]


@pytest.mark.parametrize(
    "name",
    [
        *("docker0", "br-1f2e", "virbr0", "vboxnet0", "lxdbr0", "podman0", "cni0", "lo"),
        *("bridge100", "vmnet8", "vnic0", "vmenet0"),
        "Hyper-V Virtual Ethernet Adapter",
        "VirtualBox Host-Only Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "Microsoft Wi-Fi Direct Virtual Adapter #2",
    ],
)
def test_a_virtual_adapter_is_passed_over(name):
    assert lan.lan_address(adapters((name, ELSEWHERE), ("wlan0", HOUSE)), []) == HOUSE
    with pytest.raises(click.ClickException, match="--host"):
        lan.lan_address(adapters((name, ELSEWHERE)), [])


@pytest.mark.parametrize(
    "name",
    [
        *("tun0", "wg0", "tailscale0", "ztabcdef", "utun4", "ipsec0"),
        *("TAP-Windows Adapter V9", "WireGuard Tunnel", "Cisco AnyConnect Virtual Miniport"),
    ],
)
def test_a_tunnel_is_passed_over_though_it_has_the_default_route(name):
    assert lan.lan_address(adapters((name, ELSEWHERE), ("en0", HOUSE)), [name]) == HOUSE


@pytest.mark.parametrize(
    ("name", "route"),
    [
        ("enp3s0", "enp3s0"),
        ("br-lan", "br-lan"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", HOUSE),
        ("Hyper-V Virtual Ethernet Adapter #2", HOUSE),
    ],
)
def test_the_default_route_decides(name, route):
    found = adapters(("unheard-of0", ELSEWHERE), (name, HOUSE))
    assert lan.lan_address(found, [route, "unheard-of0"]) == HOUSE


def test_a_host_that_is_given_is_the_one_shared(monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters(("eth0", HOUSE)))
    monkeypatch.setattr(lan, "default_routes", list)
    shared = [lan.shared_host(host) for host in ("0.0.0.0", "::", ELSEWHERE, "2001:db8::7")]
    assert shared == [HOUSE, HOUSE, ELSEWHERE, "[2001:db8::7]"]


LINUX = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
wlan0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
eth0\t00000000\t0100000A\t0003\t0\t0\t100\t00000000\t0\t0\t0
eth0\t0000000A\t00000000\t0001\t0\t0\t100\t00FFFFFF\t0\t0\t0
"""
WINDOWS = """Aktive Routen:\r
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     35\r
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2      5\r
         10.0.0.0    255.255.255.0   Auf Verbindung         10.0.0.7    291\r
  Netzwerkadresse          Netzmaske  Gatewayadresse  Metrik\r
          0.0.0.0          0.0.0.0         10.0.0.1     256\r
"""
MACOS = """Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            10.0.0.1           UGScIg                en0
default            link#24            UCSIg           bridge100      !
10/24              link#11            UCS                   en0      !
"""


@pytest.mark.parametrize(
    ("platform", "table", "ways"),
    [
        ("linux", LINUX, ["eth0", "wlan0"]),
        ("win32", WINDOWS, ["10.8.0.2", "10.0.0.7"]),
        ("darwin", MACOS, ["en0"]),
    ],
)
def test_each_systems_table_is_read(platform, table, ways):
    assert defaults_in(table, platform) == ways
