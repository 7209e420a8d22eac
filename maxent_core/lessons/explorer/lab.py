"""Lab exercises on Wolf's die."""

import numpy as np

from maxent_core.kit.demo.exercise import Exercise
from maxent_core.kit.numerals import fixed, listed
from maxent_core.lessons.explorer.wolf_data import AXIS, COUNTS
from maxent_core.maths.information import entropy
from maxent_core.maths.solver import solve

TITLE = "Wolf's die"


def exercises() -> list[Exercise]:
    faces, tosses = np.arange(1, 7), sum(COUNTS)
    observed = np.array(COUNTS) / tosses

    def gap(*features: np.ndarray) -> float:
        fit = solve(faces, features, [feature @ observed for feature in features])
        return 2 * tosses * (fit.entropy(np.e) - entropy(observed, np.e))

    return [
        Exercise(
            "./explorer?present=wolf&unit=nats",
            f"Wolf's counts were {listed(list(map(str, COUNTS)))}. Work out their entropy in nats, "
            "to six places, and then 2NΔH, where N is the number of tosses and ΔH is how far that entropy "
            "falls short of a fair die's. Check both on the page.",
            f"{fixed(entropy(observed, np.e), 6)} nats, against ln 6 = {fixed(np.log(6), 6)}. "
            f"2NΔH = {fixed(gap(), 1)}.",
        ),
        Exercise(
            "./explorer?present=wolf&wolf_mean=on",
            "Work out the observed mean. This link adds it as a constraint: reveal the fit. "
            "What is 2NΔH now? Which faces are still fitted worst?",
            f"The mean is {fixed(faces @ observed)}, and 2NΔH = {fixed(gap(faces), 1)}. "
            "The fit expects too many 3s and 4s.",
        ),
        Exercise(
            "./explorer?present=wolf&wolf_mean=on&wolf_axis=on",
            "This link adds the constraint for the 3–4 axis. Give 2NΔH and its degrees of freedom. "
            "Is the die now explained?",
            f"2NΔH = {fixed(gap(faces, np.array(AXIS)), 2)}, on 6 − 1 − 2 = 3 degrees of freedom. "
            "Nearly: that is a little above the 5% point, so a slight further flaw is plausible.",
        ),
    ]
