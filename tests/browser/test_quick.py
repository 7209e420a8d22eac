"""quick.js on one small demo. test_every_lesson.py compares its drawing with Plotly's on every other."""

from tests.browser.drags import check_a_held_frame, hold_first_control
from tests.support.driver import enter, visit

# Between full redraws, Plotly lacks a part that quick.js uses only after it has changed the data.
HIDE_INTERNALS = """plot => {
  const react = Plotly.react;
  let hidden;
  const hide = () => {
    hidden = plot._fullLayout._visibleModules;
    delete plot._fullLayout._visibleModules;
  };
  Plotly.react = (...given) => {
    if (plot._fullLayout) plot._fullLayout._visibleModules ??= hidden;
    return react(...given).then(hide);
  };
  hide();
}"""


def test_a_drag_takes_the_quick_path_and_draws_what_plotly_would(tab):
    ratings = enter(tab, "/", "ratings")
    assert check_a_held_frame(ratings, *hold_first_control(ratings, ["average"])) == {"quick"}


def test_a_label_with_markup_keeps_to_the_quick_path(tab):
    bars = enter(tab, "/entropy", "entropy-bars")
    assert check_a_held_frame(bars, *hold_first_control(bars, ["p.0"])) == {"quick"}


def test_without_plotlys_internals_a_drag_is_drawn_in_full(page):
    ratings = visit(page, "/?alone=ratings", "ratings")
    ratings.node.locator(".ml-plot").evaluate(HIDE_INTERNALS)
    assert check_a_held_frame(ratings, *hold_first_control(ratings, ["average"])) == {"full"}
