"""The adapters are made up. Nothing here opens a socket."""

import click
import ifaddr
import pytest

from shutbox.cli.lan import shared_hosts


@pytest.fixture
def having(monkeypatch):
    def have(*addresses):
        found = [ifaddr.Adapter("a", "a", [ifaddr.IP(ip, 24, "a")]) for ip in addresses]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return have


@pytest.mark.parametrize(
    ("other", "home"),
    [
        ("172.17.0.1", "10.0.0.7"),  # Docker's
        ("192.168.56.1", "10.0.0.7"),  # VirtualBox's
        ("100.101.102.103", "172.20.10.2"),  # Tailscale's, and a phone's hotspot
        ("10.8.0.6", "192.168.1.23"),  # OpenVPN's
    ],
)
def test_the_home_network_comes_first_and_the_rest_are_offered(having, other, home):
    having("127.0.0.1", "169.254.3.4", ("fe80::1", 0, 0), other, home)
    assert shared_hosts("0.0.0.0") == shared_hosts("::") == [home, other]


def test_with_no_network_it_says_what_to_do(having):
    having("127.0.0.1")
    with pytest.raises(click.ClickException, match="--host"):
        shared_hosts("0.0.0.0")


def test_a_host_that_is_given_is_the_one_shared():
    assert shared_hosts("192.0.2.7") + shared_hosts("2001:db8::7") == ["192.0.2.7", "[2001:db8::7]"]
