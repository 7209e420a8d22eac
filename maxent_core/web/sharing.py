"""An address that a phone can reach, and its QR code. Nothing here sends a packet."""

import ipaddress
import re
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
import segno
from starlette.requests import Request
from starlette.responses import JSONResponse

from maxent_core import limits

EVERY_ADDRESS = ("0.0.0.0", "::")
SHORT_LINK = 200  # characters
ONLY_HERE = (
    "This address works only on this computer, so a phone cannot open it. "
    "To let a class in, start the course with: maxent-lab --host 0.0.0.0"
)
NO_NETWORK = "This computer is not on a network, so this address works only here."
FORWARDED = (
    "This address works only on this computer, so a phone cannot open it. "
    "Open the course by this computer's network address, and share from there."
)
DOUBTFUL = "This address seems to belong to a virtual machine, a VPN or a hotspot. Try it on one phone first."

# The adapters of virtual machines, containers and VPNs, as Linux, macOS and Windows name them.
VIRTUAL = re.compile(
    r"^(vbox|vmnet|vnic|virbr|veth|docker|podman|br-|bridge|lx[cd]|cni|u?tun|tap|ppp|ipsec|wg|zt)"
    r"|virtual|vmware|vpn|tunnel|tailscale|zerotier",
    re.IGNORECASE,
)


class Network(NamedTuple):
    host: str  # this machine's IPv4 address on it
    adapter: str

    @property
    def doubt(self) -> int:
        """A machine is usually number 1 only on a network that it made itself."""
        return 2 * bool(VIRTUAL.search(self.adapter)) + self.host.endswith(".1")


def networks() -> list[Network]:
    """Those that this machine is on. The likeliest to reach a phone comes first."""
    found = [
        Network(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (_is_local(ip.ip) or ipaddress.ip_address(ip.ip).is_link_local)
    ]
    return sorted(found, key=lambda network: network.doubt)


def _is_local(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback or host in EVERY_ADDRESS
    except ValueError:
        return host.split(".")[-1] == "localhost"


class Reachable(NamedTuple):
    link: str
    warning: str = ""
    choices: tuple[Network, ...] = ()


def for_the_class(link: str, listening_on: str, caller: str, chosen: str = "") -> Reachable:
    """`link` as others should type it. Only a caller on this machine is told its networks."""
    address = urlsplit(link)
    host = address.hostname or ""
    if listening_on not in EVERY_ADDRESS:
        return Reachable(link, ONLY_HERE if _is_local(host) else "")
    own = {network.host: network for network in networks()}
    if not (_is_local(caller) or caller in own):  # with a local link, the server is in a container
        return Reachable(link, FORWARDED if _is_local(host) else "")
    if not (_is_local(host) or host in own):
        return Reachable(link)
    if not own:
        return Reachable(link, NO_NETWORK)
    network = own.get(chosen) or next(iter(own.values()))
    netloc = f"{network.host}:{address.port}" if address.port else network.host
    warning = DOUBTFUL if VIRTUAL.search(network.adapter) else ""
    return Reachable(address._replace(netloc=netloc).geturl(), warning, tuple(own.values()))


def share(request: Request) -> JSONResponse:
    asked, listening_on = request.query_params, request["site"].host
    caller = request.client.host.removeprefix("::ffff:") if request.client else ""
    try:
        link, warning, choices = for_the_class(asked["link"], listening_on, caller, asked.get("host", ""))
    except (KeyError, ValueError):
        return JSONResponse({"warning": "That is not an address."}, status_code=400)
    reply = {"link": link, "warning": warning, "networks": [network._asdict() for network in choices]}
    if len(link.encode()) > limits.QR_BYTES:
        return JSONResponse(reply | {"warning": f"{warning} This link is too long for a QR code.".strip()})
    mask = None if len(link) <= SHORT_LINK else 2  # trying all eight takes a tenth of a second on a long link
    code = segno.make_qr(link, error="L", mask=mask).svg_data_uri(light="#fff", omitsize=True)
    return JSONResponse(reply | {"qr": code})
