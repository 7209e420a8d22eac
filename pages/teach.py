from maxent_core.syllabus.plans import LECTURES
from maxent_core.ui.lesson import Lesson
from maxent_core.web.classroom.pages import class_list
from maxent_core.web.exports import export_form
from maxent_core.web.notebooks import notebook_list
from maxent_core.web.teaching import handout, lab_key, lab_sheet, own_lectures, plan

lesson = Lesson(
    "teach",
    "Project a lecture, hear from the room on their phones, and set homework that marks itself.",
)

lesson.section(
    "Your class",
    "A class holds your students, homework, marks and lectures. Start one, and you can adopt a ready three-week "
    "unit with one button. Students need no account. To teach inside Moodle or Canvas, with marks sent to its "
    "gradebook, ask whoever runs this server to [connect your LMS](lti/register).",
)
lesson.html(class_list())

lesson.section(
    "Your lectures",
    "At the foot of any interactive, press **For teachers**, then **Add to my lecture**. Or start from a copy of a "
    "plan. Lectures made here are kept in this browser alone. A class keeps its own, in its console.",
)
lesson.html(own_lectures())

lesson.section(
    "Ready to use",
    "These need no class. Each step of a lecture puts its question to the room, with the answer hidden. "
    "**Page Down**, the right arrow or a clicker reveals the answer, and then moves on. **Escape** returns to the "
    "lesson, and keeps your place.",
)
for lecture in LECTURES:
    title = f"Lecture {lecture.number}: {lecture.title}"
    lesson.deeper(title, html=handout(f"lecture-{lecture.number}", title, plan(lecture)), linked=True)

lesson.deeper(
    "A lab",
    "About an hour, in pairs, with a calculator. Each link opens with its answer hidden.",
    handout("lab", "Lab sheet", lab_sheet()),
    linked=True,
)
lesson.deeper("The lab's key", html=handout("key", "Lab key", lab_key()))

lesson.deeper(
    "Notebooks",
    "For students who code: about 45 minutes each, in Jupyter on their own machines, with a check after every "
    "exercise. For your own copies, with the answers, run `maxent-lab notebooks DIR --solutions`.",
    notebook_list(),
    linked=True,
)

lesson.deeper(
    "Serve a class",
    """
1. Put your laptop on the same network as the class, and run `maxent-lab --host 0.0.0.0`. It prints the address to give out.
2. Press **Share**, at the foot of any interactive, for a link or a large QR code of its present state. **Save a picture** gives each chart as SVG or PNG for slides.
3. Under **For teachers**, **Present** fills the screen with the interactive, and **Embed in a course page** writes an iframe.

Try the address on a phone first: some networks keep their devices apart. Anyone who can reach it can use it. For a
large course, `docs/deploying.md` explains how to run several copies.
""",
    linked=True,
)

lesson.deeper(
    "Export the quiz",
    "For Moodle, Canvas or paper.",
    export_form(),
    linked=True,
)
