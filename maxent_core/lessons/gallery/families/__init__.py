"""The familiar distributions, each as the answer to a MaxEnt problem."""

from maxent_core.kit.markdown import markdown_table
from maxent_core.lessons.gallery.families import counts, lines, positive, ranges
from maxent_core.lessons.gallery.families.family import Case, Family, slug

FAMILIES = {
    slug(family.name): family
    for family in (
        ranges.UNIFORM,
        positive.EXPONENTIAL,
        lines.GAUSSIAN,
        lines.LAPLACE,
        positive.GAMMA,
        ranges.BETA,
        positive.LOG_NORMAL,
        ranges.VON_MISES,
        positive.PARETO,
        counts.BERNOULLI,
        counts.GEOMETRIC,
        counts.POISSON,
        counts.BINOMIAL,
        counts.BOLTZMANN,
    )
}


def summary() -> str:
    """Every family in one Markdown table. Braces keep a support on one line."""
    rows = (
        [title, f"${{{latex.support}}}$", f"${latex.base}$", latex.averages, f"${latex.shape}$"]
        for title, latex in ((family.title, family.latex) for family in FAMILIES.values())
    )
    return markdown_table(
        ["Family", "Support", "Base measure $q$", "Known averages of", r"$p(x) \propto$"], rows
    )


__all__ = ["FAMILIES", "Case", "Family", "summary"]
