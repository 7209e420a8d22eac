"""A decision tree, the ranking of its possible splits, and its accuracy against depth."""

from collections.abc import Sequence

from maxent_core.course.datasets import MISSING, Dataset
from maxent_core.kit import palette, parts
from maxent_core.kit.numerals import counted
from maxent_core.kit.units import Unit
from maxent_core.lessons.splits.short_names import class_stub, column_stub, level_stub
from maxent_core.lessons.splits.tree_layout import Box
from maxent_core.maths.tree import LOW, UNKNOWN, Node, Split

COUNTED_CLASSES = 4  # with more, a box gives its number of rows
RANKED = 5  # bars in the ranking
SHORTEST_AXIS = 0.01  # bits
LEVEL_HEIGHT = 104  # pixels
MARGIN = {"l": 18, "r": 12, "t": 4, "b": 44}  # round the ranking, whose rings sit on its left edge


def answer(table: Dataset, split: Split, key: int, longest: int = 30) -> str:
    """What a branch's rows have in common: sunny, or ≤ 206.5."""
    if table.columns[split.column].levels:
        return level_stub(table, split.column, key, longest)
    cut = repr(split.threshold).removesuffix(".0").replace("-", "−")
    return MISSING if key == UNKNOWN else f"{'≤' if key == LOW else '>'} {cut}"


def _box(table: Dataset, box: Box, selected: Node, unit: Unit, longest: int) -> parts.Part:
    node, colour = box.node, palette.PRIOR
    if node is None:
        lines = [f"{box.hidden:,} more", "branches"]
    else:
        counts = " : ".join(map(str, node.counts))
        fits = len(table.classes) <= COUNTED_CLASSES and len(counts) <= longest + 2
        lines = [counts if fits else counted(len(node.rows), "row"), unit.show(node.entropy, 3)]
        if box.folded:
            lines.append("▸ folded")
        elif node.fork:
            room = min(24, longest * 3 // 2)  # an open node stands over at least two slots
            lines.append(column_stub(table, node.fork.split.column, room) + "?")
        else:
            lines.append("→ " + class_stub(table, int(node.counts.argmax()), longest - 1))
        colour = palette.SOLUTION if node.pure else palette.PRIOR
    *facts, last = map(parts.plain, lines)
    return parts.note(box.x, -box.level, "", yanchor="top", yshift=-7, borderpad=2, font={"size": 11}) | {
        "text": "<br>".join([*facts, f"<b>{last}</b>" if node else last]),
        "bgcolor": palette.tint(colour, 0.15),
        "bordercolor": palette.GUESS if node is selected else colour,
        "borderwidth": 3 if node is selected else 1,
    }


def tree_height(top: Box) -> int:
    return round(LEVEL_HEIGHT * (max(box.level for box in top.walk()) + 0.84))


def tree_figure(table: Dataset, top: Box, selected: Node, unit: Unit) -> parts.Figure:
    boxes, longest = top.walk(), min(24, 78 // top.width)
    notes = [_box(table, box, selected, unit, longest) for box in boxes]
    x: list[float] = []
    y: list[float] = []
    for box in boxes:
        for child in box.below:
            x += [box.x, box.x, child.x, child.x, float("nan")]
            y += [-box.level - drop for drop in (0.56, 0.66, 0.66, 0.75, float("nan"))]
            if child.node and box.node and box.node.fork:
                label = answer(table, box.node.fork.split, child.node.path[-1], longest)
                notes.append(parts.note(child.x, -child.level, label, yshift=17, font={"size": 12}))
    edges = parts.curve(x, y, "", palette.PRIOR, line={"color": palette.PRIOR, "width": 1.5})
    levels = max(box.level for box in boxes) + 1
    across = parts.axis("", 0, top.width, visible=False)
    down = parts.axis("", 0.36 - levels, 0.16, visible=False)
    margin, room = dict.fromkeys("lrtb", 2), parts.at_least(tree_height(top))
    return parts.figure([edges], across, down, annotations=notes, margin=margin, meta=room)


def ranking_figure(table: Dataset, ranked: Sequence[Split], unit: Unit) -> parts.Figure:
    """The leading gains as bars, on an axis that ends just past the first."""
    ranked = ranked[:RANKED]
    end = unit.of(1.1 * max([SHORTEST_AXIS, *(split.gain for split in ranked)]))
    places, gains = [-k for k in range(len(ranked))], [unit.of(split.gain) for split in ranked]
    names = [column_stub(table, split.column, 20) for split in ranked]
    labels = [f"{name}: {unit.show(split.gain)}" for name, split in zip(names, ranked, strict=True)]
    notes = [
        parts.note(0, -k, label, xanchor="left", yshift=12, font={"size": 12})
        for k, label in enumerate(labels)
    ]
    bars = parts.bars(gains, places, "Gain", palette.SOLUTION, orientation="h", width=0.24)
    ticks = {"tickvals": places, "ticktext": [parts.plain(name) for name in names]}
    down = parts.axis("Column", 0.6 - RANKED, 0.7, visible=False, **ticks)
    across = parts.axis(f"Gain ({unit})", -0.05 * end, end, showgrid=False)
    return parts.figure([bars], across, down, annotations=notes, showlegend=False, margin=MARGIN)


def accuracy_figure(
    training: Sequence[float], held_out: Sequence[float], depth: int, yours: float
) -> parts.Figure:
    """The greedy tree's accuracy at each depth, and that of the learner's tree on the held-out rows."""
    depths, last = list(range(len(training))), max(len(training) - 1, depth, 2)
    joined = {"mode": "lines+markers", "cliponaxis": False}
    # Each marker fits inside the next, so that all three show where they coincide, as they do for XOR.
    rings = {"symbol": "circle-open", "size": 13, "color": palette.SOLUTION, "line": {"width": 2}}
    frame = {"symbol": "square-open", "size": 19, "color": palette.GUESS, "line": {"width": 2}}
    diamonds = {"symbol": palette.MARKER_SYMBOL[palette.DATA], "size": 8}
    traces = [
        parts.curve(depths, training, "Training", palette.SOLUTION, marker=rings, **joined),
        parts.curve(depths, held_out, "Held out", palette.DATA, marker=diamonds, **joined),
        parts.dots([depth], [yours], "Yours (unfair)", palette.GUESS, marker=frame),
    ]
    across = parts.axis("Depth", -0.2, last + 0.2, dtick=1 + last // 10)
    return parts.figure(traces, across, parts.axis("Accuracy", 0, 1.05, tickformat=".0%"))
