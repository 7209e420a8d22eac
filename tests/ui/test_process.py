"""The server as a process: its open files, its workers, and how they end."""

import signal
import socket
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from tests.browser.webdriver import until
from tests.support.serving import COLD, start_server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these read /proc")


def limited(option):
    """With no warm-up, which would race the test for the last open file."""
    return "sh", "-c", f'ulimit {option} 256 && exec "$@"', "sh", *COLD


def hall(stack, server, phones=300):
    return [
        stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60)) for _ in range(phones)
    ]


def status(pid):
    """The fields of /proc/PID/stat that follow the name: the state first. None once it has gone."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def has_ended(pid):
    return (status(pid) or "Z")[0] == "Z"


def start_export(stack, server):
    """Its connection, and the process that is writing it."""
    [reader] = hall(stack, server, 1)
    reader.sendall(b"GET /lab-export?format=qti&variants=50 HTTP/1.1\r\nHost: test\r\n\r\n")

    def lowly_child():
        parent, niceness = str(server.process.pid), int(status(server.process.pid)[16])
        found = ((path.name, status(path.name)) for path in Path("/proc").glob("[0-9]*"))
        return next(
            (pid for pid, stat in found if stat and stat[1] == parent and int(stat[16]) > niceness), None
        )

    return reader, until(lowly_child)


def test_a_laptops_limit_on_open_files_is_raised_to_hold_a_hall():
    with start_server(command=limited("-Sn")) as server, ExitStack() as stack:
        phones = hall(stack, server)
        for phone in phones:
            phone.sendall(b"GET /join HTTP/1.1\r\nHost: test\r\n\r\n")
        assert {phone.recv(12) for phone in phones} == {b"HTTP/1.1 200"}
        assert "open files" not in server.log.read_text()


def test_running_out_of_open_files_is_logged_and_a_worker_ends_with_a_killed_server():
    with start_server(command=limited("-n")) as server, ExitStack() as stack:
        _, worker = start_export(stack, server)
        hall(stack, server)
        assert until(lambda: "running out of open files" in server.log.read_text())
        server.process.kill()
        assert until(lambda: has_ended(worker))


def test_an_export_stops_when_its_reader_leaves_and_does_not_hold_up_ctrl_c():
    with start_server() as server, ExitStack() as stack:
        reader, worker = start_export(stack, server)
        reader.close()
        before = int(status(worker)[11])
        assert server.get("/lab-export?topic=entropy&variants=1").status == 200
        left = int(status(worker)[11]) - before
        assert server.get("/lab-export?format=qti&variants=10").status == 200
        assert left < int(status(worker)[11]) - before - left  # CPU time: less than a fifth of the work

        reader, _ = start_export(stack, server)
        until(lambda: status(worker)[0] == "R")
        server.process.send_signal(signal.SIGINT)
        assert reader.recv(12) == b"HTTP/1.1 503"
        assert server.process.wait(60) == 0
        assert has_ended(worker)
        assert len(server.log.read_text().strip().splitlines()) == 2  # its two addresses
