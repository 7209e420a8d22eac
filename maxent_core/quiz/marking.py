"""Marks a typed answer, and names the mistake behind a wrong one."""

from maxent_core.kit.numeric import Numeric
from maxent_core.kit.verdict import Verdict

JUST_UNDER = 1 - 1e-5  # so that 1.751 does not pass for exactly 1.75
CLOSE = 4  # in the last decimal place: a miss that rounding along the way could explain
NEAR_MISS = "That is very close. If you rounded along the way, keep more places until the last step."


def mark(question: Numeric, typed: str) -> Verdict:
    """Raises InputError if `typed` cannot be read, which should cost the learner no attempt."""
    return judge(question, *read_answer(question, typed))


def judge(question: Numeric, value: float, unit: str) -> Verdict:
    reach = question.tolerance * JUST_UNDER
    in_other_unit = unit != question.unit
    if abs(value - question.answer) < reach and not in_other_unit:
        return Verdict(True)
    nearest = min(question.mistakes, key=lambda mistake: abs(value - mistake.value), default=None)
    if nearest and abs(value - nearest.value) < reach:
        return Verdict(False, nearest.why)
    if in_other_unit:
        return Verdict(False, f"The question asks for {question.unit}, not {unit}.")
    close = question.places > 1 and abs(value - question.answer) < CLOSE * reach
    return Verdict(False, NEAR_MISS if close else "")


def read_answer(question: Numeric, text: str) -> tuple[float, str]:
    """The number, and its unit: the question's, unless another is typed."""
    answer = question.box.read(text)
    return answer.value, answer.unit
