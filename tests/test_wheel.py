"""The wheel holds the whole site, and puts nothing but its own package in site-packages."""

import zipfile

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.serving import ROOT, start_server


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    [path] = WheelBuilder(str(ROOT)).build(
        directory=str(tmp_path_factory.mktemp("dist")), versions=["standard"]
    )
    with zipfile.ZipFile(path) as archive:
        yield archive


def test_only_the_package_is_at_the_top_level(wheel):
    top = {name.split("/")[0] for name in wheel.namelist()}
    assert {name for name in top if not name.endswith(".dist-info")} == {"maxent_core"}
    assert not [name for name in wheel.namelist() if name.endswith(".pyc")]


@pytest.mark.parametrize(
    ("pattern", "folder"),
    [
        ("app.py", "maxent_core/site/"),
        ("pages/*.py", "maxent_core/site/"),
        (".streamlit/config.toml", "maxent_core/site/"),
        ("maxent_core/ui/web/*", ""),
    ],
)
def test_the_site_is_inside(wheel, pattern, folder):
    wanted = {folder + path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)}
    assert wanted
    assert wanted <= set(wheel.namelist())


def test_it_serves_from_its_own_files(wheel, tmp_path):
    wheel.extractall(tmp_path)
    config = tmp_path / "maxent_core/site/.streamlit/config.toml"
    config.write_text(config.read_text().replace("[server]", '[server]\nbaseUrlPath = "packaged"'))
    with start_server(env={"PYTHONPATH": str(tmp_path)}) as running:
        assert running.url.endswith("/packaged")
        assert running.get("/_stcore/health").status == 200
