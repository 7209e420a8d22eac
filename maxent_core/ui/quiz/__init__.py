"""The quiz page. The address says which question is showing, and saved answers say what has been scored."""

from maxent_core.ui.quiz.run import run_quiz

__all__ = ["run_quiz"]
