import math

import numpy as np
import pytest
from scipy import stats

from maxent_core.maths.shrinkage import GaussianPrior, LaplacePrior

W = np.linspace(-12, 12, 48_001)


@pytest.mark.parametrize("fit", [-3, -0.4, 0, 1, 2.5])
@pytest.mark.parametrize("strength", [0.1, 1, 3])
def test_closed_forms_match_bayes_rule_on_a_grid(fit, strength):
    for prior, density in [
        (GaussianPrior(strength), stats.norm.pdf(W, scale=strength**-0.5)),
        (LaplacePrior(strength), stats.laplace.pdf(W, scale=1 / strength)),
    ]:
        posterior = density * stats.norm.pdf(W, fit)
        posterior /= np.trapezoid(posterior, W)
        assert np.allclose(prior.density(W), density)
        assert np.allclose(prior.posterior(W, fit), posterior)
        assert prior.mode(fit) == pytest.approx(W[posterior.argmax()], abs=5e-4)
        assert prior.mean(fit) == pytest.approx(np.average(W, weights=posterior), abs=1e-6)


def test_each_prior_beats_the_other_on_its_own_constraint():
    gaussian, laplace = stats.norm(scale=0.5), stats.laplace(scale=8**-0.5)
    assert gaussian.var() == pytest.approx(laplace.var())
    own, other = np.array(GaussianPrior(4).entropies()) * math.log(2)
    assert (own, other) == pytest.approx((gaussian.entropy(), laplace.entropy()))
    assert own > other

    laplace, gaussian = stats.laplace(scale=0.25), stats.norm(scale=0.25 / stats.halfnorm.mean())
    own, other = np.array(LaplacePrior(4).entropies()) * math.log(2)
    assert (own, other) == pytest.approx((laplace.entropy(), gaussian.entropy()))
    assert own > other
