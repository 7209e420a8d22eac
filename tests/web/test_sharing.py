"""The address in a shared link and its QR code."""

import ifaddr
import pytest
from starlette.testclient import TestClient

from maxent_core.web import sharing
from maxent_core.web.routes import Site, routes

LAPTOP = {"lo": "127.0.0.1", "vboxnet0": "192.168.56.1", "en0": "172.20.10.2"}


@pytest.fixture
def ask(monkeypatch):
    def shared(adapters, opened="localhost:8501", listening="0.0.0.0", caller="127.0.0.1", **more):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        client = TestClient(routes(None, lambda: Site(listening, "/")), client=(caller, 1))
        return client.get("/lab-share", params={"link": f"http://{opened}/why?times=2", **more}).json()

    return shared


@pytest.mark.parametrize(
    "other",
    [
        {"vboxnet0": "192.168.56.1"},
        {"Ethernet 2": "192.168.56.1"},
        {"VirtualBox Host-Only Ethernet Adapter": "192.168.56.7"},
        {"VMware Virtual Ethernet Adapter for VMnet8": "192.168.80.1"},
        {"Hyper-V Virtual Ethernet Adapter": "172.28.0.5"},
        {"docker0": "172.17.0.1"},
        {"bridge100": "192.168.64.1"},
        {"utun4": "10.8.0.6"},
        {"tailscale0": "100.101.5.9"},
        {"en5": "169.254.3.4"},
    ],
    ids=str,
)
@pytest.mark.parametrize("wifi", ["172.20.10.2", "192.168.1.9", "10.40.2.17"])
def test_the_real_network_is_chosen(ask, other, wifi):
    reply = ask(other | {"Wi-Fi": wifi})
    assert (reply["link"], reply["warning"]) == (f"http://{wifi}:8501/why?times=2", "")


@pytest.mark.parametrize(
    ("adapters", "how", "host", "warning"),
    [
        (LAPTOP, {"listening": "127.0.0.1"}, "localhost:8501", sharing.ONLY_HERE),
        (LAPTOP, {"opened": "[::1]:8501", "listening": "::", "caller": "::1"}, "172.20.10.2:8501", ""),
        (LAPTOP, {"opened": "192.168.56.1:8501", "caller": "192.168.56.1"}, "172.20.10.2:8501", ""),
        (LAPTOP, {"host": "192.168.56.1"}, "192.168.56.1:8501", sharing.DOUBTFUL),
        (LAPTOP, {"host": "192.168.7.7"}, "172.20.10.2:8501", ""),  # chosen on another day's network
        (LAPTOP, {"opened": "course.example"}, "course.example", ""),
        ({}, {}, "localhost:8501", sharing.NO_NETWORK),
        ({"eth0": "172.17.0.2"}, {"caller": "172.17.0.1"}, "localhost:8501", sharing.FORWARDED),
    ],
)
def test_a_shared_link_is_reachable_or_says_why_not(ask, adapters, how, host, warning):
    reply = ask(adapters, **how)
    assert (reply["link"], reply["warning"]) == (f"http://{host}/why?times=2", warning)


def test_only_the_computer_itself_is_offered_its_networks(ask):
    assert [network["adapter"] for network in ask(LAPTOP)["networks"]] == ["en0", "vboxnet0"]
    assert ask(LAPTOP, opened="172.20.10.2:8501", caller="172.20.10.9")["networks"] == []
