import errno
import os
import re
import signal
import socket
import subprocess
import sys
from unittest.mock import Mock

import pytest

from maxent_core import cli
from maxent_core.ui import server
from tests.support.serving import ROOT, free_port, start_server


def test_a_busy_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        with pytest.raises(SystemExit) as caught:
            cli.main(["--port", str(port)])
    assert caught.value.code == f"maxent-lab: Port {port} is already in use. Choose another with --port."


@pytest.mark.parametrize("port", ["0", "65536", "-1", "http", "85.01"])
def test_a_bad_port_gets_one_line(port, capsys):
    with pytest.raises(SystemExit) as caught:
        cli.main(["--port", port])
    assert caught.value.code == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "from 1 to 65535" in line


@pytest.mark.parametrize(
    ("host", "error", "cause"),
    [
        ("nowhere", socket.gaierror(socket.EAI_NONAME, "unknown"), "'nowhere' is not an address"),
        ("elsewhere", OSError(errno.EADDRNOTAVAIL, "not ours"), "'elsewhere' is not an address"),
        ("", AssertionError("must not listen"), "'' is not an address"),
        ("127.0.0.1", OSError(errno.EACCES, "denied"), "Port 8501 is reserved"),
    ],
)
def test_an_address_that_cannot_be_used_is_explained(host, error, cause, monkeypatch):
    monkeypatch.setattr(socket, "create_server", Mock(side_effect=error))
    with pytest.raises(SystemExit, match=cause):
        cli.main(["--host", host])


@pytest.mark.parametrize(("args", "opened"), [([], ["the address"]), (["--no-browser"], [])])
def test_the_browser_opens_once_the_server_is_ready(args, opened, monkeypatch):
    streamlit, urls, port = Mock(), [], free_port()
    monkeypatch.setattr("streamlit.web.cli.main", streamlit)
    monkeypatch.setattr(server, "when_ready", [])
    monkeypatch.setattr(cli, "_open_browser", urls.append)
    cli.main(["--port", str(port), *args])
    assert streamlit.call_args.args[0][2:] == ["--server.address=127.0.0.1", f"--server.port={port}"]
    assert urls == []
    for callback in server.when_ready:
        callback("the address")
    assert urls == opened


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.parametrize("loading", ["numpy", "streamlit"])
def test_ctrl_c_just_after_launch_prints_nothing(loading):
    script = f"""
import os, signal, sys, start_maxent_lab
signal.signal(signal.SIGINT, signal.default_int_handler)  # as in a terminal
press = lambda: os.kill(os.getpid(), signal.SIGINT)
sys.addaudithook(lambda event, about: event == "import" and about[0] == "{loading}" and press())
start_maxent_lab.main()
"""
    command = [sys.executable, "-c", script, "--no-browser", "--port", str(free_port())]
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "scripts")])}
    ended = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (ended.stdout, ended.stderr) == ("", "")
    assert ended.returncode in (0, -signal.SIGINT)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_it_prints_only_its_address_and_ends_quietly_on_ctrl_c():
    with start_server() as running:
        assert running.get("/_stcore/health").status == 200
        running.process.send_signal(signal.SIGINT)
        assert running.process.wait(timeout=30) == 0
        first, second = running.log.read_text().strip().split("\n")
        assert first == f"MaxEnt Lab is running at {running.url}/ (Ctrl-C stops it)"
        assert re.fullmatch(rf"To start a class, open {running.url}/teach\?key=[\w-]{{32}}", second)
