import math

from scipy import stats
from sklearn.metrics import log_loss

EXPECTED = {
    "cross-entropy-of-rain": lambda p, q: stats.entropy(p, base=2) + stats.entropy(p, q, base=2),
    "divergence-of-rain": lambda p, q: stats.entropy(p, q, base=2),
    "log-loss-of-three-photos": lambda chances: log_loss([1, 1, 1], chances, labels=[0, 1]) / math.log(2),
}
