import io
import os
import subprocess
import sys
import zipfile
from datetime import date
from pathlib import Path

import pytest

from maxent_core import cli, limits
from maxent_core.questions import Number, Template
from maxent_core.quiz.bank import choices_of, templates_of
from maxent_core.quiz.export import FORMATS
from maxent_core.quiz.export.paper import Paper, Section, draw_family, set_paper
from maxent_core.syllabus.outline import LESSONS

WRITE_ALL = """
import sys
from maxent_core import cli
sys.addaudithook(lambda event, _: event.startswith(("socket.", "subprocess.")) and sys.exit(event))
for name in sys.argv[1:]:
    cli.main(["quiz", "--format", name, "--seed", "7", "--topic", "entropy", "--output", name])
"""


def test_a_paper_holds_every_concept_and_different_variants_of_every_template():
    for lesson, section in zip(LESSONS, set_paper(4, 0).sections, strict=True):
        assert list(section.choices) == [each.id for each in choices_of(lesson)]
        assert [family.id for family in section.families] == [each.id for each in templates_of(lesson)]
        assert all(len({each.prompt for each in family.variants}) == 4 for family in section.families)


def test_a_topic_is_that_part_of_the_whole():
    assert set_paper(2, 3, LESSONS[1].slug).sections == set_paper(2, 3).sections[1:2]


def test_a_template_with_too_few_variants_gives_them_all_and_says_so():
    die = Template("die", 1, lambda draws: Number(f"Face {draws.integer(1, 6)}", 1, "", 0))
    family = draw_family(die, 10, 0)
    assert sorted(each.prompt for each in family.variants) == [f"Face {k}" for k in range(1, 7)]
    assert Paper("", 10, 0, (Section("", {}, (family,)),)).summary() == (
        "0 conceptual and 6 numeric questions. Fewer than 10 different variants were found of: die (6)."
    )


def test_another_process_writes_the_same_bytes_with_no_request_and_no_other_file(tmp_path):
    env = os.environ | {"HOME": str(tmp_path), "PYTHONPATH": str(Path(cli.__file__).parents[1])}
    subprocess.run([sys.executable, "-c", WRITE_ALL, *FORMATS], cwd=tmp_path, env=env, check=True)
    assert {path.name for path in tmp_path.iterdir()} == set(FORMATS)
    for name, chosen in FORMATS.items():
        assert (tmp_path / name).read_bytes() == chosen.write(set_paper(3, 7, "entropy"))
        assert (tmp_path / name).read_bytes() != chosen.write(set_paper(3, 8, "entropy"))


def test_the_package_does_not_record_the_day():
    package = zipfile.ZipFile(io.BytesIO(FORMATS["qti"].write(set_paper(1, 0, "home"))))
    assert {member.date_time for member in package.infolist()} == {(1980, 1, 1, 0, 0, 0)}
    assert str(date.today()) not in b"".join(map(package.read, package.namelist())).decode()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--format", "pdf"], "invalid choice: 'pdf'"),
        (["--variants", "0"], f"Ask for 1 to {limits.EXPORT_VARIANTS} variants, not 0."),
        (["--variants", str(limits.EXPORT_VARIANTS + 1)], "Ask for 1 to"),
        (["--variants", "2.5"], "--variants: use a whole number"),
        (["--seed", "-1"], "--seed: use a whole number"),
        (["--topic", "cats"], "There is no topic 'cats'. Choose from home, entropy"),
        (["--output", "missing/quiz.txt"], "Cannot write 'missing/quiz.txt': No such file or directory."),
        (["--output", "."], "Cannot write '.': Is a directory."),
    ],
)
def test_a_bad_option_gets_one_line_and_spoils_no_file(options, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("quiz.txt").write_text("last term's")
    with pytest.raises(SystemExit) as stopped:
        cli.main(["quiz", "--format", "gift", "--topic", "home", "--output", "quiz.txt", *options])
    (line,) = (capsys.readouterr().err or stopped.value.code).splitlines()
    assert message in line
    assert Path("quiz.txt").read_text() == "last term's"
