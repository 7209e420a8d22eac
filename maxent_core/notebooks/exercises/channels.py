"""Joint tables, with a row for each X and a column for each Y, and the Blahut–Arimoto algorithm."""

from functools import partial

import numpy as np
from numpy.random import Generator
from scipy import stats

from maxent_core import channel_capacity, joint_entropy, mutual_information
from maxent_core.course.datasets import penguins
from maxent_core.notebooks.exercise import (
    Exercise,
    RealCase,
    Slip,
    flipped_exponent,
    flipped_sign,
    nats_for_bits,
    not_normalised,
    short_of,
    zero_log_zero,
)
from maxent_core.notebooks.exercises.draws import probabilities
from maxent_core.notebooks.trials import Arguments, Array

WITH_ZEROS = [(np.array([[0.5, 0.0], [0.25, 0.25]]),), (np.array([[0.4, 0.0, 0.6], [0.0, 0.0, 0.0]]),)]
Z_CHANNEL = np.array([[1.0, 0.0], [0.5, 0.5]])
SENT_DOWN_Z = [(np.array([0.6, 0.4]), Z_CHANNEL)]
ZERO_CELL = [zero_log_zero(lambda *arguments: 0 in arguments[-1])]


def table(rng: Generator, size: int) -> Arguments:
    return (probabilities(rng, size * int(rng.integers(2, 4))).reshape(size, -1),)


def inputs_and_channel(rng: Generator, size: int) -> Arguments:
    outputs = int(rng.integers(2, 5))
    return probabilities(rng, size), np.array([probabilities(rng, outputs) for _ in range(size)])


def margin_entropy(joint: Array, axis: int) -> float:
    return stats.entropy(joint.sum(axis), base=2)


def conditional_entropy(joint: Array) -> float:
    return joint_entropy(joint) - margin_entropy(joint, 1)


def divergences(inputs: Array, channel: Array) -> Array:
    return stats.entropy(channel, inputs @ channel, base=2, axis=1)


def reweighted(inputs: Array, channel: Array, base: float = 2) -> Array:
    return inputs * base ** divergences(inputs, channel)


def improve(inputs: Array, channel: Array, base: float = 2) -> Array:
    weights = reweighted(inputs, channel, base)
    return weights / weights.sum()


def capacity(channel: Array) -> float:
    return channel_capacity(channel).capacity


def penguin_channel(measurement: int) -> Arguments:
    values, species = penguins().columns[measurement].values, penguins().labels
    band = np.digitize(values, np.quantile(values, [0.2, 0.4, 0.6, 0.8]))
    counts = np.array([np.bincount(band[species == k], minlength=5) for k in range(3)])
    return (counts / counts.sum(axis=1, keepdims=True),)


STOPS_EARLY = short_of(capacity, 2e-3, "Keep improving until the two bounds are within 0.001.")

EXERCISES = (
    Exercise(
        "margins",
        table,
        lambda joint: (joint.sum(1), joint.sum(0)),
        [
            Slip(
                "swapped axes",
                "X comes first, with one total for each row. axis=1 adds along a row.",
                lambda joint: (joint.sum(0), joint.sum(1)),
            )
        ],
    ),
    Exercise(
        "joint_entropy",
        table,
        joint_entropy,
        [
            nats_for_bits(joint_entropy),
            flipped_sign(joint_entropy, "A surprise is minus the logarithm of a probability."),
            Slip(
                "assumed independence",
                "H(X) + H(Y) counts what they share twice. Treat each cell as one outcome.",
                lambda joint: margin_entropy(joint, 0) + margin_entropy(joint, 1),
            ),
        ],
        ZERO_CELL,
        WITH_ZEROS,
    ),
    Exercise(
        "conditional_entropy",
        table,
        conditional_entropy,
        [
            nats_for_bits(conditional_entropy),
            flipped_sign(conditional_entropy, "It is H(X, Y) − H(X)."),
            Slip(
                "swapped axes",
                "That is H(X given Y). You are told the row, and are unsure of the column.",
                lambda joint: conditional_entropy(joint.T),
            ),
            Slip(
                "unweighted rows",
                "Weight each row's entropy by the probability of that row.",
                lambda joint: stats.entropy(joint, base=2, axis=1).mean(),
            ),
        ],
        ZERO_CELL,
        WITH_ZEROS,
    ),
    Exercise(
        "mutual_information",
        table,
        mutual_information,
        [
            nats_for_bits(mutual_information),
            flipped_sign(mutual_information, "It is the entropy before, minus the entropy after."),
            Slip(
                "wrong margin",
                "You took H(Y given X) from H(X). Take it from H(Y).",
                lambda joint: margin_entropy(joint, 1) - conditional_entropy(joint),
            ),
        ],
        ZERO_CELL,
        WITH_ZEROS,
    ),
    Exercise(
        "joint_table",
        inputs_and_channel,
        lambda inputs, channel: inputs[:, None] * channel,
        [
            Slip(
                "swapped axes",
                "NumPy lines a flat array up with the columns. To scale the rows, use inputs[:, None].",
                lambda inputs, channel: inputs * channel,
            ),
            Slip("only the outputs", "@ adds the rows up. Keep them apart, with *.", np.matmul),
        ],
    ),
    Exercise(
        "divergences",
        inputs_and_channel,
        divergences,
        [
            nats_for_bits(divergences),
            flipped_sign(divergences, "The row goes on top of the fraction."),
            Slip(
                "reversed divergence",
                "KL is not symmetric. The row supplies the weights, and goes on top of the fraction.",
                lambda inputs, channel: stats.entropy(inputs @ channel, channel, base=2, axis=1),
            ),
        ],
        ZERO_CELL,
        SENT_DOWN_Z,
    ),
    Exercise(
        "improve",
        inputs_and_channel,
        improve,
        [
            not_normalised(reweighted),
            flipped_exponent(lambda inputs, channel: improve(inputs, channel, 1 / 2)),
            Slip(
                "mixed bases",
                "The divergences are in bits, so raise 2 to them, not e.",
                lambda inputs, channel: improve(inputs, channel, np.e),
            ),
        ],
        ZERO_CELL,
        SENT_DOWN_Z,
    ),
    Exercise(
        "capacity",
        lambda rng, size: inputs_and_channel(rng, size)[1:],
        capacity,
        [
            nats_for_bits(capacity),
            Slip(
                "inputs left equal",
                "That is the information when every input is sent equally often. Keep each improvement.",
                mutual_information,
            ),
        ],
        ZERO_CELL,
        [(Z_CHANNEL,), (np.array([[0.9, 0.1], [0.5, 0.5], [0.1, 0.9]]),)],
        tolerance=2e-3,  # twice what the notebook asks for
        real=[RealCase("the penguins", partial(penguin_channel, k), STOPS_EARLY) for k in range(4)],
    ),
)
