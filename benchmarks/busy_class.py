"""A class that never goes home, for the soak. Each minute its phones vote, and hand in a new homework."""

import asyncio
import secrets
import time
from random import Random

from benchmarks.phones import SKETCH, answer, call, join, project

STUDENTS = 100
ROUND_SECONDS = 60
QUESTIONS = ["surprise-of-a-draw", "normalisation-alone"]


async def vote(port, teacher, room):
    """Each phone's wait."""
    await call(port, "poll-ask", teacher | {"source": SKETCH, "name": secrets.token_hex()})
    answering = (answer(*phone, Random(k)) for k, phone in enumerate(room))
    shown, *answers = await asyncio.gather(project(port, teacher, len(room)), *answering)
    assert len(shown) == len(room), "a vote was lost"
    poll = (await call(port, "poll-screen", teacher))["poll"]
    for stage in ("closed", "shown", "revealed"):
        await call(port, "poll-move", teacher | {"poll": poll, "stage": stage})
    return [acknowledged - sent for _, sent, acknowledged, _ in answers]


async def hand_in(port, who, homework, delay):
    """The wait for the last answer's mark."""
    await asyncio.sleep(delay)
    await call(port, "homework-mine", who)
    for number in range(1, len(QUESTIONS) + 1):
        asked = who | {"homework": homework, "number": number}
        token = (await call(port, "homework-question", asked))["question"]["id"]
        sent = time.monotonic()
        await call(port, "homework-question", asked | {"events": [[":answer", f"{token} 1"]]})
    return time.monotonic() - sent


async def set_homework(port, teacher, room):
    fields = {"token": secrets.token_hex(), "questions": QUESTIONS}
    homework = (await call(port, "homework-set", teacher | fields))["id"]
    pace = ROUND_SECONDS / 2 / len(room)
    waits = await asyncio.gather(
        *(hand_in(port, who, homework, k * pace) for k, (_, who, _) in enumerate(room))
    )
    await call(port, "console-gradebook", teacher)
    return waits


async def keep_class(server, end):
    """Until `end`, by time.perf_counter. Gives every wait."""
    port, waits = server.port, []
    taught = await call(port, "start", {"key": server.key})
    teacher = {"secret": taught["secret"]}
    room = [await join(port, taught["code"]) for _ in range(STUDENTS)]
    for k, (_, who, _) in enumerate(room):
        await call(port, "homework-sign-up", who | {"name": f"Student {k}"})
    while (began := time.perf_counter()) + ROUND_SECONDS < end:
        waits += [*await vote(port, teacher, room), *await set_homework(port, teacher, room)]
        await asyncio.sleep(began + ROUND_SECONDS - time.perf_counter())
    for _, _, (_, writer) in room:
        writer.close()
    return waits
