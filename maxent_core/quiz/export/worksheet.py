"""A worksheet to print, in one HTML file, with its answer key on pages of its own."""

import html
import re
from importlib.resources import files
from itertools import count
from string import ascii_uppercase

from maxent_core.questions import Choice, Number
from maxent_core.questions.text import with_mathml as render
from maxent_core.quiz.export.paper import Paper, Section
from maxent_core.quiz.export.text import diagnoses

PUNCTUATED = re.compile(r"<math>(?:(?!</math>).)*</math>[.,;:?)]+")


def write(paper: Paper) -> bytes:
    questions, key, numbers = [], [], count(1)
    for section in paper.sections:
        heading = f"<h2>{html.escape(section.title)}</h2>"
        questions.append(heading)
        key.append(heading)
        for question, answer in _entries(section):
            number = next(numbers)
            questions.append(f"<article><b>{number}.</b><div>{question}</div></article>")
            key.append(f"<article><b>{number}.</b><div>{answer}</div></article>")
    title = html.escape(paper.title)
    edition = f"Seed {paper.seed}"
    lines = [
        '<!doctype html><html lang="en-GB"><head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>",
        f"<style>\n{files(__package__).joinpath('worksheet.css').read_text('utf-8')}</style></head><body>",
        f'<section id="questions"><h1>{title}</h1>',
        f'<header><span>Name <span class="blank"></span></span>{edition}</header>',
        *questions,
        f'</section><section id="key"><h1>Answer key</h1><header><span>{title}</span>{edition}</header>',
        *key,
        "</section></body></html>\n",
    ]
    return PUNCTUATED.sub(r'<span class="whole">\g<0></span>', "\n".join(lines)).encode()


def _entries(section: Section) -> list[tuple[str, str]]:
    """Each question, with its part of the key."""
    choices = list(map(_choice, section.choices.values()))
    return choices + [_numeric(variant) for family in section.families for variant in family.variants]


def _choice(choice: Choice) -> tuple[str, str]:
    options = choice.options
    letters = dict(zip(options, ascii_uppercase, strict=False))
    listed = "".join(f"<li>{render(option.text)}</li>" for option in options)
    right = f"**{ascii_uppercase[choice.place or 0]}.** {choice.reason}"
    wrong = "\n\n".join(f"**Not {letters[each]}:** {each.why}" for each in options if not each.right)
    return (
        f'{render(choice.prompt)}<ol type="A">{listed}</ol>',
        f"{render(right)}<aside>{render(wrong)}</aside>",
    )


def _numeric(variant: Number) -> tuple[str, str]:
    return (
        f'{render(variant.prompt)}<p class="working">{variant.instruction} <span class="blank"></span></p>',
        f"<p><strong>{variant.written}</strong>{_also_right(variant)}</p>"
        f"{render(variant.solution)}<aside>{render(diagnoses(variant))}</aside>",
    )


def _also_right(variant: Number) -> str:
    """The tolerance, in a form for marking by hand: the neighbour of the answer that the course accepts."""
    step = 10.0 ** -(variant.places or 0)
    neighbours = [variant.rounded((variant.answer or 0) + move) for move in (-step, step)]
    marks = [variant.mark(variant.read(value)) for value in neighbours]
    return "".join(
        f" (also accept {value})"
        for value, mark in zip(neighbours, marks, strict=True)
        if mark and mark.right
    )
