import math
import re

import pytest
from scipy import stats
from sklearn.metrics import log_loss

from maxent_core.kit.units import Unit
from maxent_core.lessons.cross_entropy.story import Confident, Swapped
from maxent_core.lessons.cross_entropy.weather_scenes import DAYS, FORECASTS, Average, Days, Valley


def texts(scene):
    return [shape.get("text") for shape in scene.view().drawing.shapes]


@pytest.mark.parametrize("guess", FORECASTS)
def test_the_bill_is_the_log_loss_of_the_days(guess):
    bits = log_loss([day == "rain" for day in DAYS], [guess / 100] * 10) / math.log(2)
    assert f"The bill so far: {10 * bits:.2f} bits" in texts(Days(guess=guess))
    assert Average(guess=guess).view().readouts[0].value == f"{bits:.2f} bits"
    excess = stats.entropy([70, 30], [guess, 100 - guess], base=2)
    assert Valley(tried=guess, split=True).view().readouts[2].value == f"{excess:.3f} bits"


@pytest.mark.parametrize("unit", Unit)
def test_the_written_average_checks_on_a_calculator(unit):
    for guess in FORECASTS:
        said = Average(guess=guess, unit=unit).view().sentence
        wet, rainy, dry, sunny, total = map(float, re.findall(r"\d\.\d+", said))
        assert round(wet * rainy + dry * sunny, 2) == total


@pytest.mark.parametrize("wet", range(7, 10))
def test_the_even_town_pays_more(wet):
    wetton, evenham = stats.entropy([wet, 10 - wet], [5, 5], 2), stats.entropy([5, 5], [wet, 10 - wet], 2)
    shown = [float(text.split()[2]) for text in texts(Swapped(wet=wet)) if text and text.startswith("KL")]
    assert shown == pytest.approx([wetton, evenham], abs=0.005)
    assert shown[0] < shown[1]


def test_a_confident_mistake_has_low_entropy_and_high_loss():
    assert {"Log loss: 6.64 bits", "Entropy of the prediction: 0.08 bits"} <= set(texts(Confident(dog=99)))
    assert "Log loss: infinite" in texts(Confident(dog=100))


def test_the_valley_starts_at_the_learners_own_forecast():
    view = Valley(guess=10, split=True).view()
    assert view.readouts[2].value == "1.490 bits"  # 0.7 log₂ 7 + 0.3 log₂(1/3)
    assert "1.490 bits" in view.sentence
