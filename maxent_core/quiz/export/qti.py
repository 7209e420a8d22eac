"""A QTI 1.2 package for Canvas, built by text2qti."""

import io
import textwrap
import zipfile
from decimal import Decimal

from text2qti.config import Config
from text2qti.qti import QTI
from text2qti.quiz import GroupStart, Quiz
from text2qti.xml_imsmanifest import imsmanifest

from maxent_core.questions import Choice, Number
from maxent_core.questions.text import renderer
from maxent_core.quiz.export.paper import Family, Paper
from maxent_core.quiz.export.text import asked, diagnoses, margin, precise

DATE = "1980-01-01"  # the date of a bare ZipInfo; today's would change the file from day to day

# text2qti is given HTML, as its own Markdown would read x<y as a tag. It still converts the LaTeX.
render = renderer("${}$".format)


def write(paper: Paper) -> bytes:
    # Until it is loaded, a Config touches no file, runs no code and leaves equations for Canvas to draw.
    quiz = Quiz(_source(paper), config=Config())
    groups = [part.group for part in quiz.questions_and_delims if isinstance(part, GroupStart)]
    families = [family for section in paper.sections for family in section.families]
    for group, family in zip(groups, families, strict=True):
        group.title_xml = family.id
        for question, variant in zip(group.questions, family.variants, strict=True):
            # text2qti's own syntax keeps four decimals, and refuses an interval that ends at 0.
            answer, reach = Decimal(precise(variant, variant.answer or 0)), Decimal(margin(variant))
            question.numerical_min_html_xml = f"{answer - reach:f}"
            question.numerical_exact_html_xml = f"{answer:f}"
            question.numerical_max_html_xml = f"{answer + reach:f}"
    return _undated(QTI(quiz))


def _source(paper: Paper) -> str:
    lines = [f"Quiz title: {paper.title}", "Shuffle answers: true"]
    for section in paper.sections:
        for id, choice in section.choices.items():
            lines += _choice(id, choice)
        for family in section.families:
            lines += _group(family)
    return "\n".join(lines) + "\n"


def _choice(id: str, choice: Choice) -> list[str]:
    lines = [f"Title: {id}", _field("1.", choice.prompt)]
    for option in choice.options:
        lines += [_field("*a)" if option.right else "a)", option.text), _field("...", option.why)]
    return lines


def _group(family: Family) -> list[str]:
    """Canvas gives each student one question of a group."""
    questions = [line for name, variant in family.named() for line in _numerical(name, variant)]
    return ["GROUP", "pick: 1", *questions, "END_GROUP"]


def _numerical(name: str, variant: Number) -> list[str]:
    """Canvas counts every listed value as right, so the mistakes go in the feedback to a wrong answer."""
    return [
        f"Title: {name}",
        _field("1.", asked(variant)),
        _field("...", variant.solution),
        _field("-", f"**Hint:** {variant.hint}\n\n{diagnoses(variant)}"),
        "= 1",  # `write` puts the answer in
    ]


def _field(marker: str, markdown: str) -> str:
    return f"{marker:4}{textwrap.indent(render(markdown), ' ' * 4).strip()}"


def _undated(package: QTI) -> bytes:
    package.imsmanifest_xml = imsmanifest(
        manifest_identifier=package.manifest_identifier,
        assessment_identifier=package.assessment_identifier,
        dependency_identifier=package.dependency_identifier,
        images={},
        date=DATE,
    )
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(package.zip_bytes())) as dated, zipfile.ZipFile(stream, "w") as undated:
        for member in dated.infolist():
            entry = zipfile.ZipInfo(member.filename)
            entry.external_attr = (0o40755 if member.is_dir() else 0o100644) << 16
            undated.writestr(entry, dated.read(member), member.compress_type)
    return stream.getvalue()
