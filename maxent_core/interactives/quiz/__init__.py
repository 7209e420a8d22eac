"""The quiz's state, and the charts on which some of its questions are answered."""

from maxent_core.interactives.quiz.charts import PairChart, ThresholdChart
from maxent_core.interactives.quiz.sitting import Sitting

__all__ = ["DEMOS", "SETTINGS", "PairChart", "Sitting", "ThresholdChart"]

DEMOS = (ThresholdChart, PairChart)
SETTINGS = (Sitting,)
