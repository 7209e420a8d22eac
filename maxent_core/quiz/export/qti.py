"""A QTI 1.2 package for Canvas, built by text2qti."""

import io
import re
import textwrap
import zipfile
from decimal import Decimal

from text2qti.config import Config
from text2qti.err import Text2qtiError
from text2qti.markdown import Markdown
from text2qti.qti import QTI
from text2qti.quiz import GroupStart, Quiz
from text2qti.xml_imsmanifest import imsmanifest

from maxent_core.errors import InputError
from maxent_core.questions import Choice, Number, Question
from maxent_core.questions.text import renderer
from maxent_core.quiz.export.paper import Paper
from maxent_core.quiz.export.text import asked, diagnoses, inert, margin, precise

DATE = "1980-01-01"  # the date of a bare ZipInfo; today's would change the file from day to day

# Until it is loaded, a Config touches no file, runs no code and leaves equations for Canvas to draw.
_equation = Markdown(Config()).latex_to_canvas_img
# text2qti is given finished HTML, as its own Markdown would read x<y as a tag, and open an image's file.
render = renderer(lambda latex: _equation(" ".join(latex.split())), inert)
ITS_OWN_MARKS = re.compile("[$\\\\`\\[\x85\u2028\u2029]")


def write(paper: Paper) -> bytes:
    try:
        quiz = Quiz(_source(paper), config=Config())
    except Text2qtiError as error:
        raise InputError(f"Canvas cannot take these questions: {str(error).splitlines()[-1]}") from None
    groups = [part.group for part in quiz.questions_and_delims if isinstance(part, GroupStart)]
    families = [family for section in paper.sections for family in section.families]
    for group, family in zip(groups, families, strict=True):
        group.title_xml = family.id
        for question, variant in zip(group.questions, family.variants, strict=True):
            if not isinstance(variant, Number):
                continue
            # text2qti's own syntax keeps four decimals, and refuses an interval that ends at 0.
            answer, reach = Decimal(precise(variant, variant.answer or 0)), Decimal(margin(variant))
            question.numerical_min_html_xml = f"{answer - reach:f}"
            question.numerical_exact_html_xml = f"{answer:f}"
            question.numerical_max_html_xml = f"{answer + reach:f}"
    return _undated(QTI(quiz))


def _source(paper: Paper) -> str:
    """Canvas gives each student one question of a group."""
    lines, prompts = [f"Quiz title: {paper.title}", "Shuffle answers: true"], set[str]()
    for section in paper.sections:
        for id, choice in section.choices.items():
            lines += _question(id, choice, prompts)
        for family in section.families:
            questions = [line for each in family.named() for line in _question(*each, prompts)]
            lines += ["GROUP", "pick: 1", *questions, "END_GROUP"]
    return "\n".join(filter(None, lines)) + "\n"


def _question(name: str, question: Question, prompts: set[str]) -> list[str]:
    """text2qti refuses a prompt that it has had before, so an empty element tells that one apart."""
    assert isinstance(question, Choice | Number)
    prompt = _field("1.", asked(question)) or "1.  <p></p>"
    prompt += f'\n    <div id="q{len(prompts)}"></div>' if prompt in prompts else ""
    prompts.add(prompt)
    answers = _options(question) if isinstance(question, Choice) else _numerical(question)
    return [f"Title: {name}", prompt, _field("...", question.solution), *answers]


def _options(choice: Choice) -> list[str]:
    lines = [_field("-", _hint(choice))]
    for option in choice.options:
        lines += [_field("*a)" if option.right else "a)", option.text) or "a)", _field("...", option.why)]
    return lines


def _numerical(variant: Number) -> list[str]:
    """Canvas counts every listed value as right, so the mistakes go in the feedback to a wrong answer."""
    return [_field("-", f"{_hint(variant)}\n\n{diagnoses(variant)}"), "= 1"]  # `write` puts the answer in


def _hint(question: Question) -> str:
    return question.hint and f"**Hint:** {question.hint}"


def _field(marker: str, markdown: str) -> str:
    """Nothing, if it would be empty."""
    html = ITS_OWN_MARKS.sub(lambda mark: f"&#{ord(mark[0])};", render(markdown))
    return html and f"{marker:4}{textwrap.indent(html, ' ' * 4).strip()}"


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
