"""The time to compute every frame of the explorer's Mean, and then of each slider and grip as it opens."""

from dataclasses import replace
from functools import partial

import numpy as np

from benchmarks.peers.race import in_turns, seconds
from maxent_core.kit.demo.controls import flatten
from maxent_core.lessons.explorer import Explorer
from maxent_core.web.api.demos import demos_by_name
from maxent_core.web.api.frames import frames_along


def measure():
    demo = Explorer()
    slider = next(control for control in flatten(demo.controls()) if control.id == "mean")
    states = tuple(replace(demo, **slider.changes(stop)) for stop in slider.stops)
    whole, solving = in_turns(
        [lambda: frames_along(demo, slider), lambda: [replace(state).solution for state in states]]
    )
    print(f"  {len(states)} frames take {whole * 1e3:.1f} ms, of which solving takes {solving * 1e3:.1f} ms")
    times = []
    for demo in (kind() for kind in demos_by_name().values()):
        demo.safe_view()  # as a learner would have seen it, so that any training is done
        live = [control for control in flatten(demo.offered) if getattr(control, "live", False)]
        times += [1e3 * seconds(partial(frames_along, demo, control)) for control in live]
    median, most, worst = np.percentile(times, [50, 90, 100])
    print(f"  Of {len(times)} sets: median {median:.0f} ms, 90% within {most:.0f}, longest {worst:.0f}")
