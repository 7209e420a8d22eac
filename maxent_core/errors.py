"""The errors that the package raises on purpose. Each message is written for a learner."""


class MaxEntError(Exception):
    """Base class of every error below."""


class InputError(MaxEntError, ValueError):
    """An argument, a formula or a file cannot be used as it stands."""


class InfeasibleError(MaxEntError, ValueError):
    """No distribution meets all of the constraints."""


class ConvergenceError(MaxEntError):
    """An answer could not be found, or could not be trusted, in float64."""
