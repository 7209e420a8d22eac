import math

from scipy import optimize, stats

EXPECTED = {
    "chance-from-surprise": lambda bits: optimize.brentq(lambda p: math.log2(p) + bits, 1e-9, 1),
    "entropy-of-a-pack": lambda counts: stats.entropy(counts, base=2),
    "most-entropy-possible": lambda count: stats.entropy([1] * count, base=2),
}
