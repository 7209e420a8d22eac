"""The course's terms, under the lesson that teaches each. Definitions are Markdown with LaTeX."""

import re

TERMS: dict[str, dict[str, str]] = {
    "home": {
        "MaxEnt": "Short for maximum entropy: of the distributions that fit the facts, "
        "choose the one with the most entropy.",
    },
    "entropy": {
        "Surprise": r"$-\log p$, for an outcome of probability $p$. It is 0 for a certainty, "
        r"and large for a rarity.",
        "Entropy": r"The average surprise, $H = -\sum_x p(x) \log p(x)$. "
        r"For $k$ outcomes it lies between 0 and $\log k$.",
        "Bit, nat and dit": "Units of entropy, from logarithms to base 2, $e$ and 10.",
        "Huffman code": "A plan of yes/no questions with the least average length. "
        "That lies between $H$ and $H + 1$, in bits.",
        "Uniform distribution": "Equal chances for every outcome, or a constant density over a range.",
        "Variance": "The average squared distance of an outcome from the mean. Its square "
        "root is the standard deviation.",
        "Density": "A curve whose area over a range is the probability of that range. Its "
        "height can exceed 1.",
        "Gaussian": "The bell-shaped density. It has the most differential entropy for its variance.",
        "Differential entropy": "The entropy formula with a density and an integral. It can be negative, "
        "and depends on the unit of $x$.",
    },
    "splits": {
        "Conditional entropy": r"$H(Y \mid X)$: the entropy of $Y$ that is left once $X$ is known, "
        r"averaged over $X$.",
        "Information gain": "The parent's entropy, less its children's weighted by size. "
        "It is never negative.",
        "Mutual information": "Another name for information gain: what knowing one quantity tells you "
        "about another, on average.",
        "Decision tree": "A plan of questions about a row, which ends at a leaf with a guess at its class.",
        "Gain ratio": "Information gain, divided by the entropy of the branches' sizes.",
        "Gini impurity": r"$1 - \sum p^2$: the chance that two labels drawn at random, "
        r"with replacement, differ.",
        "Held-out data": "Rows kept out of training, to test a model on what it has not seen.",
    },
    "cross-entropy": {
        "Cross-entropy": r"$H(p, q) = -\sum_x p(x) \log q(x)$: your average surprise if you believe $q$ when "
        r"$p$ is true.",
        "KL divergence": r"$D(p \,\|\, q) = H(p, q) - H(p)$, also called relative entropy. "
        r"It is never negative, "
        r"and not symmetric.",
        "Log loss": "The surprise of the true label under a prediction, usually averaged over examples.",
        "Perplexity": "2 raised to an entropy or cross-entropy in bits: "
        "the number of equal chances that would be as uncertain.",
    },
    "explorer": {
        "Feature": "A function $f(x)$ that gives each outcome a number.",
        "Expectation": r"A feature's average, $\mathrm{E}[f] = \sum_x p(x) f(x)$.",
        "Constraint": r"A fact that fixes an expectation at a target $\mu$, or keeps it in a range.",
        "Multiplier": r"$\lambda$, the coefficient of a feature in the answer's exponent. "
        r"It says how hard a constraint pushes.",
        "Partition function": "$Z$, the sum that the exponentials are divided by to make them probabilities.",
        "Prior": "A belief held before the present facts. With one, "
        "MaxEnt minimises the KL divergence from it.",
        "Degrees of freedom": "How many probabilities are still free once they sum to 1 and meet the "
        "exact constraints.",
        "Chi-squared distribution": r"$\chi^2$: that of a sum of squared independent standard Gaussians, "
        "one for each degree of freedom.",
        "P-value": "How often chance alone would leave a gap at least as large as the one seen, "
        "if the model were right.",
        "Residual": "An observed count less its fitted count, divided by the square root of the latter.",
        "Infeasible": "Said of constraints that no distribution can meet together.",
    },
    "why": {
        "Principle of indifference": "Give equal chances when nothing tells the outcomes apart. "
        "MaxEnt generalises it.",
        "Lagrangian": "The entropy, plus each constraint's miss times its multiplier.",
        "Dual": r"$g(\lambda) = \ln Z(\lambda) - \lambda \cdot \mu$. Minimising it finds the multipliers.",
    },
    "simplex": {
        "Simplex": "The set of all distributions on some outcomes. For three it is a triangle.",
        "Feasible set": "The distributions that meet every constraint.",
        "Contour": "A line that joins points of equal height, as on a map.",
        "Redundant constraint": "One that could be dropped without changing the feasible set.",
        "Concave": "Said of a function that never dips below the straight line between two "
        "of its points. Entropy is concave.",
        "Active constraint": "One that holds with equality at the answer: an exact one, "
        "or a range held at an end.",
    },
    "gallery": {
        "Support": "The values that $x$ can take.",
        "Base measure": "The weight that each value has before any constraint. It acts as a prior, "
        "but need not sum to 1.",
        "Exponential family": r"The distributions $q(x) \exp(\sum_k \lambda_k f_k(x)) / Z$, "
        r"for a base measure $q$ and a set of features.",
    },
    "solver": {
        "Gradient": "A function's slopes, one for each of its variables. Together they point "
        "straight uphill.",
        "Convex": "Said of a function that never curves downwards, so that any flat place "
        "is a lowest place. A set is convex if it holds the line between any two "
        "of its points.",
        "Covariance": r"$\mathrm{E}[f_j f_k] - \mathrm{E}[f_j]\,\mathrm{E}[f_k]$: how two "
        "features vary together.",
        "Moment": "The average of a power of $x$. The first is the mean.",
        "Gradient descent": "Minimising by repeated steps straight downhill.",
        "Newton's method": "Minimising by fitting a parabola, from the slope and the curvature, "
        "and stepping to its lowest point.",
        "Iterative scaling": r"Finding $\lambda$ by correcting each multiplier by the logarithm of target "
        r"over achieved, "
        r"scaled down.",
        "L-BFGS-B": "A minimiser that estimates the curvature from its last few slopes.",
        "Log-sum-exp": r"$\ln \sum e^{a}$, computed with the largest $a$ taken out first so that "
        r"nothing overflows.",
    },
    "sentiment": {
        "Softmax": "Turns scores into probabilities: take the exponential of each, and divide by their sum.",
        "Log-odds": r"$\ln (p / (1 - p))$. With two classes, it is the gap between their "
        "scores.",
        "Intercept": "A feature that is 1 for every example. Its weights set the prediction "
        "when no other feature is on.",
        "Logistic regression": "Softmax over weighted features, trained on log loss. With no penalty, "
        "it is the conditional MaxEnt model.",
        "Regularisation": "A penalty on large weights. L2 adds their squares, and L1 their absolute values.",
        "Calibration": "How well a model's stated probabilities match how often it is right.",
    },
    "deep-learning": {
        "Logit": "A score that goes into softmax.",
        "Temperature": "$T$, which divides the logits. For positive $T$, raising it raises the entropy, "
        "unless the logits are all equal.",
        "Boltzmann distribution": r"$p \propto e^{-\varepsilon/T}$, for a state of energy $\varepsilon$: "
        "the MaxEnt distribution for a given mean energy.",
        "Energy-based model": r"A model that computes an energy $\varepsilon(x)$ for each input, and "
        r"sets $p(x) \propto e^{-\varepsilon(x)}$.",
        "Likelihood": "The probability, or density, that a model gives to the data, read as a "
        "function of the model's weights.",
        "Posterior": "The belief after seeing the data: the prior times the likelihood, scaled "
        "to a total of 1.",
        "MAP estimate": "The weights that are most probable given the data and a prior: "
        "maximum a posteriori.",
        "PCA": "Principal component analysis: keeping the perpendicular directions along which "
        "the data vary most.",
        "LDA": "Linear discriminant analysis: keeping the directions that part the class means most, "
        "relative to the spread within a class.",
    },
}


def anchor(term: str) -> str:
    return re.sub(r"\W+", "-", term.lower())
