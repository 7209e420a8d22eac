"""The cost of a wrong belief: cross-entropy, KL divergence, log loss and perplexity."""

from maxent_core.lessons.cross_entropy.codebook import Codebook
from maxent_core.lessons.cross_entropy.forecast import Forecast
from maxent_core.lessons.cross_entropy.humps import Humps
from maxent_core.lessons.cross_entropy.log_loss import LogLoss

__all__ = ["DEMOS", "Codebook", "Forecast", "Humps", "LogLoss"]

DEMOS = (Forecast, LogLoss, Codebook, Humps)
