"""The explorer's chart, readouts and table."""

import math
from contextlib import suppress

from maxent_core import InfeasibleError, MaxEntError, entropy, kl_divergence
from maxent_core.kit import Chart, Readout, Table, View, palette, parts
from maxent_core.kit.numerals import short
from maxent_core.kit.pictures.bars import bar_handles
from maxent_core.kit.wording import brief_chance
from maxent_core.lessons.explorer import figures, sentences
from maxent_core.lessons.explorer.constraints import State
from maxent_core.lessons.explorer.guess import guess_of, meets, verdict
from maxent_core.maths.arrays import Floats

BLANK = "–"


def view_of(state: State) -> View:
    """With no answer the layout is the same, so that nothing jumps while a slider passes through."""
    p, sentence, problem, working, tables = None, "", "", ["There is no p(x) to show."], []
    try:
        p = state.solution.probabilities
    except InfeasibleError as error:
        problem, tables = f"No distribution can do that. {error}", _tables(state, None)
    except MaxEntError as error:
        problem = str(error)
    else:
        sentence = verdict(state) if state.playing else sentences.sentence(state)
        working, tables = sentences.working(state), _tables(state, p)
    return View([_chart(state, p)], _readouts(state, p), sentence, problem, working, tables)


def axis_top(state: State) -> float:
    """Unless the learner zooms, this depends on nothing that a slider can move."""
    q = state.space.q
    if state.zoom:
        with suppress(MaxEntError):
            return min(1.0, 1.25 * float(max(state.solution.probabilities.max(), q.max())))
    return min(1.0, max(8 / len(q), 1.5 * max(q.tolist())))


def _chart(state: State, p: Floats | None) -> Chart:
    space, top = state.space, axis_top(state)
    ground = figures.ground_for(tuple(space.x.tolist()))
    traces = [figures.answer_bars(ground, p, state.playing)]
    handles, tallest = [], 0.0 if p is None else max(p.tolist())
    if state.playing:
        guess = guess_of(state)
        traces.append(figures.guess_bars(ground, guess))
        handles = bar_handles("guess", (ground.places + ground.width / 4).tolist(), guess.tolist())
        tallest = max(tallest, guess.max())
    traces.append(figures.prior_marks(ground, space.q, space.has_prior))
    shapes = []
    if state.mean.mode == "range":
        low, high = map(ground.place, state.mean.ends)
        shapes.append(parts.band(low, high, palette.CONSTRAINT))
    if state.mean.on:
        at = math.nan if p is None else ground.place(float(p @ space.x))
        traces.append(parts.curve([at, at], [0, top], "Mean", palette.CONSTRAINT))
    x, y = figures.outcome_axis(ground, p), parts.axis("Probability", 0, 1.05 * top, fit=True)
    notes = [parts.overflow(f"The tallest bar reaches {short(tallest, 3)}")] if tallest > 1.05 * top else []
    figure = parts.figure(traces, x, y, barmode="overlay", shapes=shapes, annotations=notes)
    return Chart(figure, _description(ground.names, p), handles=handles)


def _description(x: list[str], p: Floats | None) -> str:
    if p is None:
        return "An empty chart: there is no answer to draw."
    if len(x) > figures.LABELLED:
        return f"{len(x)} bars, with probabilities from {short(p.min(), 3)} to {short(p.max(), 3)}."
    pairs = [f"{at}: {height:.3f}" for at, height in zip(x, p.tolist(), strict=True)]
    return f"The probability of each outcome. {'; '.join(pairs)}."


def _readouts(state: State, p: Floats | None) -> list[Readout]:
    show, space = state.unit.show, state.space
    most = math.log2(len(space.x))
    bits = None if p is None else state.solution.entropy()
    readouts = [
        Readout("Entropy", BLANK if bits is None else show(bits), palette.SOLUTION),
        Readout("Maximum possible", show(most), "" if space.has_prior else palette.PRIOR),
        Readout("Efficiency", BLANK if bits is None else brief_chance(round(bits / most, 12))),
    ]
    if space.has_prior:
        distance = BLANK if p is None else show(state.solution.relative_entropy())
        readouts.append(Readout("Relative entropy", distance, palette.PRIOR))
    if state.playing and space.has_prior:
        distance = show(kl_divergence(guess_of(state), space.q))
        readouts.append(Readout("Yours, relative", distance, palette.GUESS))
    elif state.playing:
        readouts.append(Readout("Your entropy", show(entropy(guess_of(state))), palette.GUESS))
    return readouts


def _tables(state: State, p: Floats | None) -> list[Table]:
    found = None if p is None else state.multipliers
    rows = []
    for k, fact in enumerate(state.constraints):
        row = [fact.name, str(fact.target), BLANK, BLANK]
        if p is not None:
            row[2] = short(fact.expectation(p), 10 if state.solution.active[k] else 7)
            row[3] = "undefined" if found is None else short(found[k], 5)
        if state.playing:
            guess = guess_of(state)
            row.append(f"{short(fact.expectation(guess), 7)}, {'met' if meets(fact, guess) else 'missed'}")
        rows.append(row)
    header = ["Constraint", "Target", "Achieved", "Multiplier λ", *["Your guess"] * state.playing]
    return [Table("Target against achieved", header, rows)] if rows else []
