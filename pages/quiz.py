from maxent_core.ui.lesson import Lesson
from maxent_core.web.api.quiz import link_keys
from maxent_core.web.exports import export_form
from maxent_core.web.prose import widget

lesson = Lesson(
    "quiz", "Start with five questions, then practise until the sums come easily. Keep a calculator near."
)
lesson.html(widget("quiz", link_keys(), height=420))

lesson.section(
    "How it works",
    """
- **Practice** goes through a topic from easy to hard, then starts again with fresh numbers.
- **Review** brings back what you missed, and each skill that you have shown, just before you are likely to forget it.
- **Test** holds its feedback until the end, then says what to reread.

The address of a check or a test names its questions, so anyone who opens it gets the same ones. Your answers are saved in this browser,
and the home page sums them up.
""",
)

lesson.section(
    "For teachers",
    "Take the questions to your own system, or print them. Graded work belongs there, not here.",
)
lesson.html(export_form())
