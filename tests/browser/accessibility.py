"""axe-core, run on the page as it stands."""

from importlib.resources import files

from playwright.sync_api import expect

AXE = (files("axe_playwright_python") / "axe.min.js").read_text("utf-8")
PAPER = {"dark": "rgb(18, 21, 27)", "light": "rgb(255, 255, 255)"}


def grave_violations(page):
    """The serious and critical ones, in dark and then in light."""
    expect(page.locator(".st-key-repairs .ml-widget")).to_be_attached()
    page.evaluate(AXE)
    found = []
    for scheme, paper in PAPER.items():
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")  # no colour is caught mid-fade
        expect(page.get_by_test_id("stApp")).to_have_css("background-color", paper)
        only = (
            {"runOnly": ["color-contrast", "link-in-text-block"]} if scheme == "dark" else {}
        )  # the markup is the same in both
        run = "options => axe.run(options).then((results) => results.violations)"
        for rule in page.evaluate(run, {"resultTypes": ["violations"], **only}):
            if rule["impact"] in ("serious", "critical"):
                found += [(scheme, rule["id"], node["html"][:200]) for node in rule["nodes"]]
    return found
