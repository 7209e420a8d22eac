import re
from xml.etree.ElementTree import fromstring

import pytest

from maxent_core.questions import Mistake, Number
from maxent_core.questions.mathml import mathml
from maxent_core.questions.text import with_mathml
from maxent_core.quiz.export import worksheet
from maxent_core.quiz.export.paper import Family, Paper, Section, set_paper


def halves(paper):
    """The articles of the questions, and of the key. The strict parser refuses unbalanced tags."""
    body = fromstring(re.search("<body>.*</body>", worksheet.write(paper).decode(), re.DOTALL)[0])
    return [body.findall(f"section[@id='{name}']/article") for name in ("questions", "key")]


def words(element):
    return "".join(element.itertext())


def test_the_key_answers_each_question_under_its_number():
    paper = set_paper(2, 4)
    asked = [
        question
        for section in paper.sections
        for question in (
            *section.choices.values(),
            *(each for family in section.families for each in family.variants),
        )
    ]
    for number, (source, question, key) in enumerate(zip(asked, *halves(paper), strict=True), 1):
        assert question[0].text == key[0].text == f"{number}."
        assert not set("$\\") & set(words(question) + words(key))  # all of the LaTeX was understood
        answer = key.find(".//strong").text
        if isinstance(source, Number):
            assert source.instruction in words(question)
            value = float(answer.split()[0].replace("−", "-"))
            assert value == pytest.approx(source.answer, abs=0.501 * 10**-source.places)
            assert words(key).count("If you got") == len(source.mistakes)
        else:
            chosen = question.findall(".//li")["ABCDEF".index(answer[0])]
            assert words(chosen) == words(fromstring(with_mathml(source.options[source.place].text)))


@pytest.mark.parametrize(
    ("answer", "line"),
    [
        (0.97095, "0.971 bits (also accept 0.970)"),
        (1.75, "1.750 bits"),
        (-0.0625, "−0.063 bits (also accept −0.062)"),
        (0, "0.000 bits"),
    ],
)
def test_the_key_gives_each_rounding_that_passes(answer, line):
    variant = Number(
        "How much?", answer, "bits", 3, solution="The working.", mistakes=(Mistake(5, "Too much."),)
    )
    (question,), (key,) = halves(Paper("", 1, 0, (Section("", {}, (Family("one", (variant,)),)),)))
    assert [words(each) for each in key.iter("p")] == [line, "The working.", "If you got 5.000: Too much."]
    assert words(question).strip().splitlines() == ["1.How much?", "Answer in bits, to 3 decimal places."]


def test_a_formula_can_break_only_outside_brackets():
    pieces = fromstring("<p>" + mathml(r"H = -(1 - p) + \log_2 q < 2") + "</p>")
    assert [words(piece) for piece in pieces] == ["H=", "−(1−p)+", "log2q<", "2"]
