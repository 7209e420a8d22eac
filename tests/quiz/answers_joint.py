import numpy as np

EXPECTED = {
    "average-of-two-forecasts": lambda wet, rain, sun: np.mean([rain] * wet + [sun] * (100 - wet)),
    # The three stretches of the line: X alone, the overlap, and Y alone.
    "overlap-of-two-entropies": lambda *lengths: np.linalg.solve([[1, 1, 0], [0, 1, 1], [1, 1, 1]], lengths)[
        1
    ],
}
