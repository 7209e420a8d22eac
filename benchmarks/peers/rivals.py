"""The other maximum entropy solvers, each given the features as one dense matrix."""

import cvxpy as cp
import numpy as np
from scipy_maxentropy import Model

# Its L-BFGS-B always raises NotImplementedError, and its other two methods use no gradient.
MAXENTROPY_METHODS = ["BFGS", "CG"]


def maxentropy(features, targets, method, tolerance, prior=None):
    model = Model()
    model.F = features  # left to itself, it would build a sparse matrix, one Python call to each entry
    model.tol = model.avegtol = tolerance
    if prior is not None:
        model.priorlogprobs = np.log(prior)
    model.fit(targets, algorithm=method)
    return model.probdist()


def programme(features, targets):
    p = cp.Variable(features.shape[1])
    return cp.Problem(cp.Maximize(cp.sum(cp.entr(p))), [cp.sum(p) == 1, features @ p == targets])


def clarabel(problem, tolerance):
    """The value of a cvxpy problem's one variable."""
    problem.solve(
        cp.CLARABEL, tol_gap_abs=tolerance, tol_gap_rel=tolerance, tol_feas=tolerance, max_threads=1
    )
    return problem.variables()[0].value
