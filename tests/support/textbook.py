"""Problems of the kinds that courses set, typed as they are stated: (kind, unit, rows, what must be shown).

The answers come from cvxpy, SciPy, scikit-learn or a closed form.
"""

PROBLEMS = {
    "1 meals": (
        "maxent", "bits",
        ["Meal|cost|calories", "burger|1|1000", "chicken|2|600", "fish|3|400", "tofu|8|200", "mean|2.5|650"],
        ["0.35042", "0.29862", "0.25106", "0.09989", "1.8834 bits"],
    ),
    "2 dipoles": (
        "maxent", "bits",
        ["State|energy", "UU|−2", "UD|0", "DU|0", "DD|2", "mean|-1"],
        ["0.56250", "0.18750", "0.06250", "Entropy 1.6226 bits"],
    ),
    "3 joint table in 32nds": (
        "joint", "bits",
        ["4|2|1|1", "2|4|1|1", "2|2|2|2", "8|0|0|0"],
        ["H(X) 1.7500", "H(Y) 2.0000", "H(X, Y) 3.3750", "H(X | Y) 1.3750",
         "H(Y | X) 1.6250", "I(X; Y) 0.3750"],
    ),
    "4 counts in a grid": ("joint", "bits", ["30|10", "15|45"], ["I(X; Y) 0.1815 bits"]),
    "4 counts in a list": (
        "joint", "bits",
        ["A|B|count", "0|0|30", "0|1|10", "1|0|15", "1|1|45"],
        ["I(A; B) 0.1815 bits"],
    ),
    "5 margins": (
        "joint", "bits",
        ["|1|2|3|4|total", "1|||||.4", "2|||||.3", "3|||||.2", "4|||||.1", "total|.5|.25|.125|.125"],
        ["H(X, Y) 3.5964 bits", "0.20000 0.10000 0.05000 0.05000"],
    ),
    "6 raking": (
        "joint", "bits",
        ["|a|b|c|total", "1|10|20|5|.5", "2|15|5|25|.5", "total|.3|.3|.4"],
        ["0.15023 0.25725 0.09252", "0.14977 0.04275 0.30748"],
    ),
    "7 a gamma density": (
        "density", "nats",
        ["What|Value", "from|0", "to|inf", "E[x]|3", "E[ln x]|0.9"],
        ["gamma density, with shape 2.6724 and scale 1.1226", "1.8893 nats"],
    ),
    "8 a mean on an interval": (
        "density", "nats",
        ["What|Value", "from|0", "to|1", "mean|0.7"],
        ["2.6721", "−0.2528 nats"],
    ),
    "8 a mean on the line": (
        "density", "nats",
        ["What|Value", "from|-inf", "to|inf", "mean|0.7"],
        ["No maximiser exists"],
    ),
    "9 binary symmetric channel": ("channel", "bits", ["0.85|0.15", "0.15|0.85"], ["Capacity 0.3902 bits"]),
    "9 Z channel": ("channel", "bits", ["1|0", "15%|85%"], ["Capacity 0.6854 bits", "0.4449"]),
    "10 twelve balls": (
        "questions", "bits",
        ["Weighing|left|level|right", "3 against 3|6|12|6", "4 against 4|8|8|8", "5 against 5|10|4|10"],
        ["“4 against 4” tells most", "1.5850 bits", "Needed in all 4.5850 bits",
         "1.5000 bits", "1.4834 bits"],
    ),
    "11 KL both ways": (
        "distributions", "nats",
        ["0.7|0.01", "0.3|0.99"],
        ["KL D(p‖q) 2.6158 nats", "KL D(q‖p) 1.1395 nats"],
    ),
    "12 sequences and counts": (
        "maxent", "nats",
        ["Successes|x|multiplicity", "mean|2.8", "0||1", "1||4", "2||C(4,2)", "3||4", "4||1"],
        ["Entropy over states 2.4435 nats", "Entropy over groups 1.2940 nats", "0.41160", "0.24010"],
    ),
}  # fmt: skip
