"""Start the real server for a test."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parents[1]
COMMAND = (sys.executable, "-m", "maxent_core.cli", "--no-browser")


@dataclass(frozen=True)
class Server:
    url: str  # with no slash at the end
    process: subprocess.Popen
    log: Path

    def get(self, path, headers=None):
        """The response as it was sent, with its bytes in `.body`."""
        address = urlsplit(self.url)
        with closing(HTTPConnection(address.netloc, timeout=60)) as connection:
            connection.request("GET", address.path + path, headers=headers or {})
            response = connection.getresponse()
            response.body = response.read()
        return response


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def start_server(*args, env=None, command=COMMAND, port_option="--port"):
    """Run `maxent-lab *args` from an empty folder on a free port. Fail if it logs a traceback."""
    with TemporaryDirectory() as folder:
        log = Path(folder, "server.log")
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*command, port_option, str(free_port()), *args],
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
