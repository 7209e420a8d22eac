"""The load benchmark's learners, on a small scale: several at once, on every lesson."""

import asyncio
from random import Random

from maxent_core.syllabus.outline import LESSONS
from tests.support.files import reviews
from tests.support.learner import connected
from tests.support.serving import run


async def work_every_demo(port, lesson):
    async with connected(port, lesson.address, Random(0)) as learner:
        await learner.run(cards=True)
        assert learner.workable()
        for name in learner.workable():
            control = learner.pick(name)
            if learner.lacks_frames(name, control):
                await learner.reach(name, control)
                assert not learner.lacks_frames(name, control)
            await learner.commit(name, control)  # fails on an error, or if no answer comes
        await learner.turn(1)
        assert learner.steps[1]["scene"] in learner.demos


async def upload_beside_another(port):
    async with connected(port, "sentiment", Random(0)) as one, connected(port, "sentiment", Random(0)) as two:
        await one.run(cards=True)
        await one.upload(reviews(200))
        await two.run(cards=True)
        assert "kind1" in str(one.demos["own-model"])
        assert "kind1" not in str(two.demos)


def test_learners_work_every_lesson_at_once_and_share_no_upload(course):
    async def everyone(port):
        await asyncio.gather(upload_beside_another(port), *(work_every_demo(port, each) for each in LESSONS))

    run(everyone(course.port))
