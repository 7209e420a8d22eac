"""Things to predict and then try, on the die."""

from maxent_core.errors import MaxEntError
from maxent_core.kit import Task
from maxent_core.lessons.explorer.constraints import State
from maxent_core.lessons.explorer.guess import guess_of, is_visible, meets, shortfall
from maxent_core.lessons.explorer.target import between, exactly


def tasks_of(state: State) -> list[Task]:
    known = _known_about_a_die(state)
    mean = state.mean.ends
    return [
        Task("explorer-range", known == ["mean"] and mean == (4, 5), goal={"mean": between(4.0, 5.0)}),
        Task(
            "explorer-bell",
            known == ["mean", "variance"] and mean == (3.5,) and state.variance.ends == (1,),
            goal={"mean": exactly(3.5), "variance": exactly(1.0)},
        ),
        Task(
            "explorer-clash",
            known == ["mean", "probability"]
            and (*mean, state.outcome, *state.probability.ends) == (4.5, 6, 0.8),
            goal={"probability": exactly(0.8)},
        ),
        Task(
            "explorer-beat",
            known == ["mean"] and mean == (4.5,) and _has_a_rival(state),
            goal={"beat": True, "guess": (0.0, 0.05, 0.1, 0.35, 0.3, 0.2)},
        ),
    ]


def _known_about_a_die(state: State) -> list[str]:
    """The constraints in force, if the outcomes are a die's and there is no prior."""
    try:
        plain_die = state.space.x.tolist() == [1, 2, 3, 4, 5, 6] and not state.space.has_prior
        return [fact.field for fact in state.constraints] if plain_die else []
    except MaxEntError:
        return []


def _has_a_rival(state: State) -> bool:
    return (
        state.playing and meets(state.constraints[0], guess_of(state)) and is_visible(state, shortfall(state))
    )
