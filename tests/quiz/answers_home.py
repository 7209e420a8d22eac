from scipy import stats

EXPECTED = {"average-of-the-bars": lambda stars, p: stats.rv_discrete(values=(stars, p)).mean()}
