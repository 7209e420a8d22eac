from maxent_core.syllabus.page import MINUTES_TO_ANSWER, MINUTES_TO_DO, WORDS_A_MINUTE
from maxent_core.ui.lesson import Lesson
from maxent_core.web.prose import widget

lesson = Lesson(
    "learn",
    "Pick a route. Each stop is a short story to play with, and then a few questions. If you know a stop already, "
    "you can test out of it. Your browser keeps your place.",
)
lesson.html(widget("routes", height=900))
lesson.say(
    f"The minutes allow {WORDS_A_MINUTE} words a minute, {MINUTES_TO_DO} minute for each thing to do, and "
    f"{MINUTES_TO_ANSWER} for each question. They leave out questions that you miss, and the cards under “Going further”."
)
