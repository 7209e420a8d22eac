import pytest
from playwright.sync_api import expect

from maxent_core.course.outline import LESSONS
from tests.browser.measure import open_lesson, record_downloads


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.slug)
def test_a_first_visit_is_small_whole_and_fits_the_screen(page, lesson):
    sizes = record_downloads(page)
    open_lesson(page, f"/{lesson.address}")
    expect(page.get_by_role("heading", level=1)).to_have_text(lesson.question)
    expect(page.locator('[data-testid="stException"], .katex-error')).to_have_count(0)
    expect(page.locator(".ml-plot").first).to_be_in_viewport(ratio=1)
    assert 1e6 < sum(sizes) <= 3.5e6

    page.set_viewport_size({"width": 390, "height": 844})
    page.wait_for_function(
        "() => [...document.querySelectorAll('[data-testid=stMain]')].every(m => m.scrollWidth <= 390)"
    )
