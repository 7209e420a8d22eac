"""The wheel holds the whole site, and puts nothing but its own package and launcher in site-packages."""

import subprocess
import sys
import venv
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hatchling.builders.wheel import WheelBuilder
from playwright.sync_api import expect

from maxent_core.lessons.sentiment.phrase_model import model
from tests.support.driver import visit
from tests.support.serving import ROOT, start_server


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    [path] = WheelBuilder(str(ROOT)).build(
        directory=str(tmp_path_factory.mktemp("dist")), versions=["standard"]
    )
    with zipfile.ZipFile(path) as archive:
        yield archive


def test_only_the_package_and_its_launcher_are_at_the_top_level(wheel):
    top = {name.split("/")[0] for name in wheel.namelist()}
    assert {name for name in top if not name.endswith(".dist-info")} == {"maxent_core", "start_maxent_lab.py"}
    assert not [name for name in wheel.namelist() if name.endswith(".pyc")]


@pytest.mark.parametrize(
    ("pattern", "folder"),
    [
        ("app.py", "maxent_core/site/"),
        ("pages/*.py", "maxent_core/site/"),
        (".streamlit/config.toml", "maxent_core/site/"),
        ("maxent_core/web/static/**/*.*", ""),
    ],
)
def test_the_site_is_inside(wheel, pattern, folder):
    wanted = {folder + path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)}
    assert wanted
    assert wanted <= set(wheel.namelist())


@pytest.fixture(scope="module")
def server(wheel):
    """`maxent-lab`, from a new environment that holds only the wheel and what it asks the index for."""
    with TemporaryDirectory() as folder:
        venv.create(folder)
        install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", folder]
        subprocess.run([*install, wheel.filename], check=True)
        command = [
            Path(folder, "Scripts" if sys.platform == "win32" else "bin", "maxent-lab"),
            "--no-browser",
        ]
        with start_server(command=command, env={"PYTHONPATH": ""}) as running:
            yield running.url


def test_a_clean_install_opens_a_deep_link_as_its_first_request(new_page):
    page = new_page()
    toggles = visit(page, "/sentiment?phrases=great", "toggles")
    positive = model().predict_proba(["great"])[0, 1]
    expect(toggles.readout("Probability of positive")).to_have_text(f"{positive:.1%}")
    expect(page.locator("#ml-menu")).to_contain_text("Constraint explorer")  # not a file's name
    penguins = page.request.post("/lab/demo", data={"name": "threshold"})  # they come from another package
    assert penguins.json()["demo"]["view"]["charts"]
