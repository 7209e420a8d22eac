import numpy as np
from scipy import optimize

FACES = np.arange(1, 7)


def highest_mean(face, known):
    return -optimize.linprog(-FACES, A_eq=[np.ones(6), face == FACES], b_eq=[1, known]).fun


EXPECTED = {
    "next-bar-of-a-tilt": lambda *p: np.exp(np.polyval(np.polyfit([0, 1], np.log(p), 1), 2)),
    "highest-possible-average": highest_mean,
}
