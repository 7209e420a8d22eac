"""Start the real server for a test."""

import asyncio
import json
import os
import random
import re
import socket
import ssl
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote, urlsplit

ROOT = Path(__file__).resolve().parents[2]
COMMAND = (sys.executable, "-m", "maxent_core.cli", "--no-browser")
COLD = (sys.executable, "-m", "tests.support.cold_server", "--no-browser")


@dataclass(frozen=True)
class Server:
    url: str  # with no slash at the end
    process: subprocess.Popen
    log: Path
    tls: ssl.SSLContext | None = None  # trusts the server's certificate
    caller: str = "127.0.0.1"  # the address that requests come from

    def get(self, path, headers=None):
        """The response as it was sent, with its bytes in `.body`."""
        return self._request("GET", path, None, headers)

    def post(self, path, message, headers=None):
        body = message if isinstance(message, bytes) else json.dumps(message).encode()
        return self._request("POST", path, body, headers)

    @contextmanager
    def open(self, method, path, body, headers):
        """The response, still to be read."""
        address, options = urlsplit(self.url), {"timeout": 60, "source_address": (self.caller, 0)}
        connect = partial(HTTPSConnection, context=self.tls) if self.tls else HTTPConnection
        with closing(connect(address.netloc, **options)) as connection:
            connection.request(method, address.path + path, body, headers or {})
            yield connection.getresponse()

    def _request(self, method, path, body, headers):
        with self.open(method, path, body, headers) as response:
            response.body = response.read()
        return response

    @property
    def key(self):
        """The key that starts a class, as the server printed it."""
        return unquote(re.search(r"teach\?key=(\S+)", self.log.read_text("utf-8"))[1])

    @property
    def port(self):
        return urlsplit(self.url).port


def free_port():
    """One below those that the system lends to callers, any of which could take it while a server starts."""
    for port in random.SystemRandom().sample(range(20_000, 32_000), 100):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("No port is free.")


@contextmanager
def start_server(*args, env=None, command=None, port_option="--port", port=None):
    """Run `maxent-lab *args` from an empty folder, on `port` or a free one. Fail if it logs a traceback.

    A test's server skips its warm-up, unless given `command=COMMAND`. A benchmark's does not.
    """
    command = command or (COLD if "PYTEST_CURRENT_TEST" in os.environ else COMMAND)
    with TemporaryDirectory() as folder:
        log = Path(folder, "server.log")
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*command, port_option, str(port or free_port()), *args],
                cwd=folder,
                env={**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        try:
            yield Server(_wait_for_url(process, log), process, log)
        finally:
            _stop(process)
            text = log.read_text("utf-8")
            assert "Traceback" not in text, f"The server logged a traceback:\n{text}"


@contextmanager
def start_nginx(nginx, copies, https=False):
    """Run deploy/nginx.conf in front of two servers, changing its addresses and its paths.

    It also names, in the headers X-Copy and X-Learner, each copy that it tried and whom it took the caller
    for. With `https`, this gives two servers: the one for HTTP, and the one that nginx-https.conf adds.
    """
    with TemporaryDirectory() as folder:
        port, log, config = free_port(), Path(folder, "error.log"), Path(folder, "nginx.conf")
        buffers = ("client_body", "proxy", "fastcgi", "scgi", "uwsgi")
        telling = "add_header X-Copy $upstream_addr always; add_header X-Learner $learner;"
        changes = {
            "listen 80;": f"listen 127.0.0.1:{port};",
            "127.0.0.1:8501": f"127.0.0.1:{copies[0].port}",
            "127.0.0.1:8502": f"127.0.0.1:{copies[1].port}",
            "add_header ": f"{telling} add_header ",
            "/run/nginx.pid": f"{folder}/nginx.pid",
            "/var/log/nginx/": f"{folder}/",
            "/etc/nginx/maxent-lab/": f"{folder}/added/",
            "/var/www/html": folder,
            "http {": "http {" + "".join(f"{name}_temp_path {folder}/{name};" for name in buffers),
        }
        copy_shipped("nginx.conf", config, changes)
        secure = _add_https(Path(folder, "added")) if https else None
        process = subprocess.Popen([nginx, "-c", config, "-g", "daemon off;"], stdin=subprocess.DEVNULL)
        try:
            deadline = time.monotonic() + 30
            while not Path(folder, "nginx.pid").exists():  # written once it is listening
                assert process.poll() is None, "nginx refused its configuration"
                assert time.monotonic() < deadline, "nginx did not start"
                time.sleep(0.05)
            plain = Server(f"http://127.0.0.1:{port}", process, log)
            yield (plain, replace(plain, **secure)) if https else plain
        finally:
            _stop(process)


def copy_shipped(name, target, changes):
    """Copies a file of deploy/, with this machine's addresses and paths in it."""
    text = (ROOT / "deploy" / name).read_text("utf-8")
    for shipped, here in changes.items():
        assert shipped in text, f"deploy/{name} no longer says {shipped!r}"
        text = text.replace(shipped, here)
    target.write_text(text, "utf-8")


def _add_https(folder):
    """A self-signed certificate stands in for certbot's."""
    folder.mkdir()
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test "
        "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    address = f"127.0.0.1:{free_port()}"
    changes = {"listen 443 ": f"listen {address} ", "/etc/letsencrypt/live/maxent-lab": str(folder)}
    copy_shipped("nginx-https.conf", folder / "https.conf", changes)
    return {"url": f"https://{address}", "tls": ssl.create_default_context(cafile=folder / "fullchain.pem")}


def _wait_for_url(process, log):
    deadline = time.monotonic() + 90
    while process.poll() is None and time.monotonic() < deadline:
        if found := re.search(r"running at (\S+)/ ", log.read_text("utf-8")):
            return found[1]
        time.sleep(0.05)
    raise AssertionError(f"The server did not start:\n{log.read_text('utf-8')}")


def _stop(process):
    process.terminate()
    try:
        process.wait(timeout=10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def run(coroutine):
    with ThreadPoolExecutor(1) as pool:  # Playwright may be running a loop on this thread
        return pool.submit(asyncio.run, coroutine).result()
