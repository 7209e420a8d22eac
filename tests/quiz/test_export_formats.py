"""Each LMS format is read back by a parser that shares no code with its writer."""

import html
import io
import re
import zipfile
from dataclasses import dataclass, field
from functools import cache
from urllib.parse import unquote
from xml.dom import minidom

import pytest
from pygiftparser import parser as gift_parser

from maxent_core.questions import Choice, Mistake, Number, Option
from maxent_core.questions.kinds.number import NEAR_MISS
from maxent_core.quiz.export import FORMATS
from maxent_core.quiz.export.paper import Family, Paper, Section, set_paper
from tests.quiz.marks import mark

AWKWARD = r"Is $\{x : x \ne \frac{1}{2}\} \| a_1 * b_1 * c < d$ **bold**? ~ = # { } : -> <b> & 50%"
AWKWARD += "\n\n// And $\\nu = 0$."


def awkward_paper():
    options = [
        Option(f"{word} {AWKWARD}", f"Why {word} {AWKWARD}", word == "yes") for word in ("yes", "no", "maybe")
    ]
    variants = tuple(
        Number(
            f"For {value}: {AWKWARD}",
            value,
            "bits",
            places,
            hint=AWKWARD,
            solution=AWKWARD,
            mistakes=(Mistake(-7, AWKWARD),),
        )
        for value, places in [(0, 3), (0.001, 3), (-0.001, 3), (1.75, 3), (1e-5 / 3, 6), (123456, 0)]
    )
    concept = Choice(AWKWARD, tuple(options))
    return Paper("Awkward", 6, 0, (Section("Awkward", {"awkward": concept}, (Family("edge", variants),)),))


PAPERS = {"course": set_paper(2, 5), "awkward": awkward_paper()}


@dataclass
class Read:
    prompt: str
    group: str
    answers: list = field(default_factory=list)  # (right?, text or (low, high), feedback)
    solution: str = ""
    if_wrong: str = ""


def markdown(page):
    """HTML back to the bank's Markdown."""
    page = re.sub(r'<img class="equation_image"[^>]* data-equation-content="([^"]*)"[^>]*>', r"$\1$", page)
    page = re.sub(r"\\\((.*?)\\\)", r"$\1$", page)
    page = re.sub(r"</?strong>", "**", page).replace("</p>\n<p>", "\n\n")
    return html.unescape(re.sub(r"</?p>", "", page)).strip()


def text_of(node, *path):
    for tag in path:
        node = next(child for child in node.childNodes if child.nodeName == tag)
    return "".join(child.data for child in node.childNodes)


def around(value, tolerance):
    return float(value) - float(tolerance), float(value) + float(tolerance)


def read_moodle(data):
    for node in minidom.parseString(data).getElementsByTagName("question"):
        kind = node.getAttribute("type")
        if kind == "category":
            category = text_of(node, "category", "text")
            continue
        read = Read(markdown(text_of(node, "questiontext", "text")), category.split("/")[-1])
        for answer in node.getElementsByTagName("answer"):
            text = text_of(answer, "text")
            value = markdown(text) if kind == "multichoice" else around(text, text_of(answer, "tolerance"))
            right = {"100": True, "0": False}[answer.getAttribute("fraction")]
            read.answers.append((right, value, markdown(text_of(answer, "feedback", "text"))))
        if kind == "numerical":
            read.solution = markdown(text_of(node, "generalfeedback", "text"))
        yield text_of(node, "name", "text"), read


def read_gift(data):
    """pygiftparser ignores escapes in feedback, so they are hidden first, as Moodle hides them."""
    hidden = re.sub(r"\\([\\~=#{}:n])", lambda m: chr(0xE000 + ord(m[1].replace("n", "\n"))), data.decode())

    def shown(text):
        return markdown(re.sub("[\ue000-\ue0ff]", lambda m: chr(ord(m[0]) - 0xE000), text))

    for block in hidden.split("\n\n"):
        if block.startswith("$CATEGORY: "):
            category = block
            continue
        (question,) = gift_parser.parse(block).questions
        assert question.text.startswith("[html]")
        read = Read(shown(question.text.removeprefix("[html]")), category.split("/")[-1])
        for option in question.answer.options:
            value = around(*option.text.split(":")) if option.prefix == "#" else shown(option.text)
            feedback, _, solution = option.feedback.partition("####")
            read.answers.append((option.percentage == 1, value, shown(feedback)))
            read.solution = shown(solution)
        yield question.name, read


def read_qti(data):
    package = zipfile.ZipFile(io.BytesIO(data))
    manifest = minidom.parseString(package.read("imsmanifest.xml"))
    files = [package.read(node.getAttribute("href")) for node in manifest.getElementsByTagName("file")]
    items = [item for file in files for item in minidom.parseString(file).getElementsByTagName("item")]
    assert len({item.getAttribute("ident") for item in items}) == len(items)
    for item in items:
        feedback = {
            node.getAttribute("ident"): markdown(text_of(node, "flow_mat", "material", "mattext"))
            for node in item.getElementsByTagName("itemfeedback")
        }
        prompt = markdown(text_of(item, "presentation", "material", "mattext"))
        read = Read(prompt, item.parentNode.getAttribute("title"))
        (scoring,) = [node.parentNode for node in item.getElementsByTagName("setvar")]
        bounds = [node for tag in ("vargte", "varlte") for node in scoring.getElementsByTagName(tag)]
        (right,) = map(text_of, scoring.getElementsByTagName("varequal"))
        if bounds:
            low, high = (float(text_of(node)) for node in bounds)
            assert float(right) == pytest.approx((low + high) / 2, abs=1e-9)
            read.answers.append((True, (low, high), ""))
            read.solution, read.if_wrong = feedback["general_fb"], feedback["general_incorrect_fb"]
        else:
            for label in item.getElementsByTagName("response_label"):
                name, text = label.getAttribute("ident"), markdown(text_of(label, "material", "mattext"))
                read.answers.append((name == right, text, feedback[f"{name}_fb"]))
        yield item.getAttribute("title"), read


READERS = {"moodle-xml": read_moodle, "gift": read_gift, "qti": read_qti}


@cache
def read_back(name, paper):
    return list(READERS[name](FORMATS[name].write(PAPERS[paper])))


def concepts(paper):
    return [each for section in PAPERS[paper].sections for each in section.choices.items()]


def numerics(paper):
    families = [family for section in PAPERS[paper].sections for family in section.families]
    return [(family.id, name, variant) for family in families for name, variant in family.named()]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("name", READERS)
class TestReadingBack:
    def test_every_question_is_there_once(self, name, paper):
        expected = [id for id, _ in concepts(paper)] + [title for _, title, _ in numerics(paper)]
        assert sorted(title for title, _ in read_back(name, paper)) == sorted(set(expected))

    def test_options_keep_their_words_marks_and_feedback(self, name, paper):
        found = dict(read_back(name, paper))
        for id, concept in concepts(paper):
            options = [(each.right, each.text, each.why) for each in concept.options]
            assert found[id].prompt == concept.prompt
            assert sorted(found[id].answers) == sorted(options)

    def test_variants_keep_their_words_and_latex_and_stay_together(self, name, paper):
        found = dict(read_back(name, paper))
        for family, title, variant in numerics(paper):
            reminder = f" Type “{variant.unit}” after the number." * bool(
                name == "moodle-xml" and variant.unit
            )
            assert found[title].prompt == f"{variant.prompt}\n\n{variant.instruction}{reminder}"
            assert found[title].solution == variant.solution
            assert found[title].group == family

    def test_answers_are_marked_and_diagnosed_as_in_the_course(self, name, paper):
        found = dict(read_back(name, paper))
        for _, title, variant in numerics(paper):
            step, read = 10.0**-variant.places, found[title]
            near = [variant.answer + k * step for k in range(-2, 3)]
            for value in [*near, *(mistake.value for mistake in variant.mistakes)]:
                typed = f"{value:.{variant.places}f}"
                verdict = mark(variant, typed)
                hits = [(ok, why) for ok, (low, high), why in read.answers if low <= float(typed) <= high]
                right, feedback = hits[0] if hits else (False, read.if_wrong)
                assert right == verdict.right, (title, typed)
                assert verdict.diagnosis == NEAR_MISS or verdict.diagnosis in feedback, (title, typed)


@pytest.mark.parametrize(
    ("name", "written"), [("moodle-xml", "<text>1.750</text>"), ("gift", "=%100%1.750:0#")]
)
def test_the_answer_that_moodle_shows_has_the_stated_places(name, written):
    found = dict(read_back(name, "course"))
    for _, title, variant in numerics("course"):
        right, (shown, _), _ = found[title].answers[0]
        assert right
        assert shown == round(shown, variant.places) == pytest.approx(variant.answer, abs=variant.tolerance)
    assert written in FORMATS[name].write(PAPERS["awkward"]).decode()


def test_moodle_takes_marks_off_for_any_unit_but_the_one_asked_for():
    document = minidom.parseString(FORMATS["moodle-xml"].write(PAPERS["course"]))
    nodes = [
        node for node in document.getElementsByTagName("question") if node.getAttribute("type") == "numerical"
    ]
    found = {text_of(node, "name", "text"): node for node in nodes}
    assert any(variant.unit == "bits" for *_, variant in numerics("course"))
    for _, title, variant in numerics("course"):
        units = [text_of(node) for node in found[title].getElementsByTagName("unit_name")]
        assert units == ([variant.unit, variant.unit[:-1]] if variant.unit else [])
        if units:
            settings = [text_of(found[title], tag) for tag in ("unitgradingtype", "unitpenalty", "showunits")]
            assert settings == ["1", "0.5", "0"]


def test_gift_escapes_latex_as_moodles_exporter_does():
    written = FORMATS["gift"].write(PAPERS["awkward"]).decode()
    assert r"\\(\\\{x \: x \\ne \\frac\{1\}\{2\}\\\} \\| a_1 * b_1 * c &lt; d\\)" in written


@pytest.mark.parametrize("name", READERS)
def test_markup_in_a_question_stays_text(name):
    data = FORMATS[name].write(PAPERS["awkward"])
    if name == "qti":
        package = zipfile.ZipFile(io.BytesIO(data))
        data = b"".join(map(package.read, package.namelist()))
    page = data.decode() if name == "gift" else html.unescape(data.decode())
    assert "<b>" not in page
    assert "&lt;b" in page


def test_canvas_draws_equations_from_its_own_address():
    package = zipfile.ZipFile(io.BytesIO(FORMATS["qti"].write(PAPERS["awkward"])))
    sources = re.findall(r' src="([^"]*)"', b"".join(map(package.read, package.namelist())).decode())
    assert r"/equation_images/\nu = 0?scale=1" in map(unquote, sources)
    assert all(source.startswith("/equation_images/") for source in sources)


@pytest.mark.parametrize("format", ["moodle-xml", "qti"])
def test_a_choice_keeps_its_hint(format):
    choice = Choice("Which?", (Option("This", "", True), Option("That", "")), hint="Look closely.")
    data = FORMATS[format].write(Paper("Hinted", 1, 0, (Section("Hinted", {"hinted": choice}, ()),)))
    if format == "qti":
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            data = b"".join(map(archive.read, archive.namelist()))
    assert data.count(b"Look closely.") == 1
