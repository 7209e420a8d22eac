"""A room of phones sketches the die within five seconds, each with its stream open. All on 127.0.0.1.

python -m benchmarks.phones [--phones N]
"""

import argparse
import asyncio
import json
import secrets
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from maxent_core import limits
from tests.support.postgres import start_postgres
from tests.support.serving import start_server

PERIOD = 5  # seconds within which everyone answers
LOOK = 0.3  # between the projector's looks at the count, as in live.js
PATIENCE = 30
SKETCH = {"kind": "sketch", "prompt": "The die?", "names": list("123456"), "mean": 4.5}


async def request(port, action, message):
    """A bare request, so that the phones take little of the processor from the server."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    body = json.dumps(message)
    head = f"POST /lab/class/{action} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close"
    writer.write(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
    if b" 200 " not in (status := await reader.readuntil(b"\r\n\r\n")):
        raise RuntimeError(f"{action} was refused: {status + await reader.read()}")
    return reader, writer


async def call(port, action, message):
    reader, writer = await request(port, action, message)
    reply = json.loads(await reader.read())
    writer.close()
    return reply


def exported(port: int, teacher: dict[str, str]) -> Any:
    """This reply comes in chunks, which a bare request does not undo."""
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("POST", "/lab/class/export", json.dumps(teacher))
        return json.load(connection.getresponse())


async def join(port, code):
    who = {"class": (await call(port, "join", {"code": code}))["class"], "device": secrets.token_hex(16)}
    return port, who, await request(port, "stream", who)


async def answer(port, who, stream, random):
    """Waits to be told the question. Gives when it was heard, answered and acknowledged, and the answer."""
    while b'"stage":"open"' not in (line := await stream[0].readline()):
        if not line:
            raise RuntimeError("A stream ended.")
    heard, poll = time.monotonic(), json.loads(line.removeprefix(b"data:"))["poll"]
    given = [random.randint(1, 16 * face) / 100 for face in range(1, 7)]
    await asyncio.sleep(random.uniform(0, PERIOD))
    sent = time.monotonic()
    await call(port, "vote", who | {"poll": poll, "given": given, "sequence": 1})
    return heard, sent, time.monotonic(), given


async def project(port, teacher, phones):
    """When the projector first showed a count of at least 1, 2, 3, …"""
    shown, deadline = [], time.monotonic() + PATIENCE
    while len(shown) < phones and time.monotonic() < deadline:
        await asyncio.sleep(LOOK)
        count = (await call(port, "poll-screen", teacher))["count"]
        shown += [time.monotonic()] * (count - len(shown))
    return shown


async def measure(ports, key, phones):
    taught = await call(ports[0], "start", {"key": key})
    teacher = {"secret": taught["secret"]}
    room = [await join(ports[k % len(ports)], taught["code"]) for k in range(phones)]
    await asyncio.sleep(5)  # for a new server's warming up
    asked = time.monotonic()
    await call(ports[0], "poll-ask", teacher | {"source": SKETCH})
    answering = (answer(*phone, Random(k)) for k, phone in enumerate(room))
    shown, *answers = await asyncio.gather(project(ports[0], teacher, phones), *answering)
    heard, sent, acknowledged, given = zip(*answers, strict=True)
    stored = [row["answer"]["given"] for row in exported(ports[0], teacher)["votes"]]
    for _, _, (_, writer) in room:
        writer.close()
    return (
        f"{max(heard) - asked:.2f} s",
        f"{np.quantile(np.subtract(acknowledged, sent), 0.95):.3f} s",
        f"{np.subtract(shown, sorted(sent)[: len(shown)]).max():.2f} s",
        str(sum(each not in stored for each in given)),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phones", type=int, default=300)
    phones, key = parser.parse_args().phones, secrets.token_hex(16)
    if not 1 <= phones <= limits.CLASS_SIZE:
        parser.error(f"--phones is from 1 to {limits.CLASS_SIZE}")
    print("| Store | Copies | All have the question | 95% acknowledged | Projector's worst lag | Lost |")
    print("|---" * 6 + "|")
    for store, copies in [("SQLite", 1), ("PostgreSQL", 1), ("PostgreSQL", 2)]:
        with ExitStack() as stack:
            sqlite = f"{stack.enter_context(TemporaryDirectory())}/classes.sqlite"
            database = sqlite if store == "SQLite" else stack.enter_context(start_postgres())
            env = {"MAXENT_LAB_KEY": key, "MAXENT_LAB_DATABASE": database}
            ports = [stack.enter_context(start_server(env=env)).port for _ in range(copies)]
            figures = asyncio.run(measure(ports, key, phones))
            print(f"| {store} | {copies} | {' | '.join(figures)} |", flush=True)


if __name__ == "__main__":
    main()
