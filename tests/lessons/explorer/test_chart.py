import numpy as np
import pytest

from maxent_core.kit.demo.link import read_link
from maxent_core.lessons.explorer import Explorer


def figure(**link):
    values, refused = read_link(Explorer, link)
    assert not refused
    return Explorer(**values).view().charts[0].figure


@pytest.mark.parametrize("link", [{"mean": mean, "zoom": "on"} for mean in ("3.5", "4.5", "5.1", "6")])
def test_fitted_bars_fill_most_of_the_chart_and_stay_on_it(link):
    drawn = figure(**link)
    assert 0.55 < max(drawn["data"][0]["y"]) / drawn["layout"]["yaxis"]["range"][1] < 1


@pytest.mark.parametrize("link", [{}, {"beat": "on"}, {"outcomes": "1..20"}, {"prior": "1/x"}])
def test_every_stop_of_the_mean_stays_on_the_chart_or_says_how_high_it_goes(link):
    for mean in Explorer(outcomes=link.get("outcomes", "1..6")).control("mean").stops:
        drawn = figure(mean=str(mean), **link)
        fits = max(drawn["data"][0]["y"]) <= drawn["layout"]["yaxis"]["range"][1]
        assert fits != bool(drawn["layout"]["annotations"]), mean
        assert fits or "outcomes" in link  # a die always fits


def test_the_axis_holds_still():
    assert figure(mean="2")["layout"]["yaxis"] == figure(mean="6")["layout"]["yaxis"]


def test_a_guess_that_outgrows_the_chart_says_so():
    drawn = figure(outcomes="1..20", mean="10", beat="on", guess=",".join("1" + "0" * 19))
    assert "The tallest bar reaches 1" in drawn["layout"]["annotations"][0]["text"]


@pytest.mark.parametrize("outcomes", ["1 2 5 10 20 50 100", "1 2 3 40", "1..6"])
def test_each_outcome_has_room_for_its_label(outcomes):
    axis = figure(outcomes=outcomes)["layout"]["xaxis"]
    assert len(axis["ticktext"]) >= len(outcomes.split())
    assert np.diff(axis["tickvals"]).min() > np.ptp(axis["range"]) / 10


def test_a_nearly_certain_outcome_does_not_read_as_certain():
    assert figure(mean="5.9997")["layout"]["xaxis"]["ticktext"][-1] == "6<br>&gt;99.9%"
