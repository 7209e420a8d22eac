"""The opening demo's model, the few of its features that are shown, and how a link names them."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from maxent_core.course.sentiment import SentimentModel, corpus, train_sentiment
from maxent_core.errors import InputError
from maxent_core.kit.demo.link import read_number, write_number
from maxent_core.kit.numerals import listed
from maxent_core.lessons.sentiment.figures import NAMES

# Beside the lexicon totals, a word's weight would only adjust its rating, and could point the other way.
GROUPS = ("words", "negations")
PHRASES = ("great", "good", "boring", "terrible", "not good")
# Every feature that those phrases can set off: its name in a link, then in the model.
FEATURES = {phrase.replace(" ", "-"): phrase for phrase in (*PHRASES, "not")}
ROWS = ("intercept", *FEATURES)
WEIGHTS = {f"{row}.{name}": (k, y) for k, row in enumerate(ROWS) for y, name in enumerate(NAMES)}
LIMIT = 2.0  # on a weight set by hand

Phrases = tuple[str, ...]
Edits = tuple[tuple[str, float], ...]  # weights set by hand, by their keys in WEIGHTS


def review(phrases: Phrases) -> str:
    """Full stops keep "not" from reaching the next phrase."""
    return " ".join(f"{phrase.capitalize()}." for phrase in phrases)


@cache
def model() -> SentimentModel:
    return train_sentiment(*corpus(), groups=GROUPS)


def _columns() -> list[int]:
    return [model().features.columns[name] for name in FEATURES.values()]


@cache
def trained_weights() -> NDArray[np.float64]:
    """One row for each of ROWS, and one column for each class."""
    classifier = model().classifier
    return np.vstack([classifier.intercepts_, classifier.weights_[_columns()]])


@cache
def feature_values(phrases: Phrases) -> NDArray[np.float64]:
    """The value of each of ROWS, as the model reads the review."""
    row = model().features.matrix([review(phrases)]).toarray()[0]
    return np.array([1.0, *row[_columns()]])


def read_edits(written: str) -> Edits:
    edits = {}
    for item in filter(None, written.split(",")):
        key, _, value = item.partition(":")
        if key not in WEIGHTS:
            raise InputError(f"Write a weight as great.positive:0.5. The features are {listed(ROWS)}.")
        edits[key] = read_number(value, -LIMIT, LIMIT)
    return tuple(sorted(edits.items()))


def write_edits(edits: Edits) -> str:
    return ",".join(f"{key}:{write_number(value)}" for key, value in edits)
