from scipy import optimize, special, stats


def temperature(high, low, times):
    return optimize.brentq(lambda t: special.softmax([high / t, low / t])[0] - times / (times + 1), 0.1, 20)


EXPECTED = {
    "temperature-from-a-ratio": temperature,
    "penalty-from-a-prior": lambda size, w: (
        stats.laplace.logpdf(0, 0, size) - stats.laplace.logpdf(-w, 0, size)
    ),
}
