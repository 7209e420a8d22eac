"""Moodle XML."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from maxent_core.questions import Choice, Number, Question
from maxent_core.quiz.export.paper import Paper
from maxent_core.quiz.export.text import asked, for_moodle, marked_values

# Moodle ignores whatever follows the number unless the unit is graded, and then it must be typed.
GRADED_UNIT = {"unitgradingtype": "1", "unitpenalty": "0.5", "showunits": "0", "unitsleft": "0"}


def write(paper: Paper) -> bytes:
    quiz = Element("quiz")
    for section in paper.sections:
        quiz.append(_category(section.category()))
        quiz.extend(_choice(*each) for each in section.choices.items())
        for family in section.families:
            quiz.append(_category(section.category(family)))
            quiz.extend(_variant(name, variant) for name, variant in family.named())
    indent(quiz)
    return tostring(quiz, encoding="UTF-8", xml_declaration=True) + b"\n"


def _category(path: str) -> Element:
    question = Element("question", type="category")
    _plain(question, "category", path)
    return question


def _variant(name: str, variant: Question) -> Element:
    assert isinstance(variant, Choice | Number)
    return _choice(name, variant) if isinstance(variant, Choice) else _numerical(name, variant)


def _choice(id: str, choice: Choice) -> Element:
    question = _question("multichoice", id, choice.prompt)
    if choice.solution:
        _rich(question, "generalfeedback", choice.solution)
    SubElement(question, "single").text = "true"
    SubElement(question, "shuffleanswers").text = "true"
    for option in choice.options:
        answer = _rich(question, "answer", option.text, fraction="100" if option.right else "0")
        _rich(answer, "feedback", option.why)
    if choice.hint:
        _rich(question, "hint", choice.hint)
    return question


def _numerical(name: str, variant: Number) -> Element:
    reminder = f" Type “{variant.unit}” after the number." if variant.unit else ""
    question = _question("numerical", name, asked(variant) + reminder)
    _rich(question, "generalfeedback", variant.solution)
    for percentage, value, margin, feedback in marked_values(variant):
        answer = _plain(question, "answer", value, fraction=str(percentage))
        SubElement(answer, "tolerance").text = margin
        _rich(answer, "feedback", feedback)
    if variant.unit:
        _grade_unit(question, variant.unit)
    if variant.hint:
        _rich(question, "hint", variant.hint)
    return question


def _grade_unit(question: Element, name: str) -> None:
    units = SubElement(question, "units")
    for spelling in dict.fromkeys([name, name.removesuffix("s")]):
        unit = SubElement(units, "unit")
        SubElement(unit, "multiplier").text = "1"
        SubElement(unit, "unit_name").text = spelling
    for tag, setting in GRADED_UNIT.items():
        SubElement(question, tag).text = setting


def _question(kind: str, name: str, prompt: str) -> Element:
    question = Element("question", type=kind)
    _plain(question, "name", name)
    _rich(question, "questiontext", prompt)
    return question


def _plain(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element


def _rich(parent: Element, tag: str, markdown: str, **attributes: str) -> Element:
    return _plain(parent, tag, for_moodle(markdown), format="html", **attributes)
