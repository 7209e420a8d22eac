from maxent_core.syllabus.plans import LECTURES
from maxent_core.ui.lesson import Lesson
from maxent_core.web.classroom.pages import class_panel
from maxent_core.web.exports import export_form
from maxent_core.web.notebooks import notebook_list
from maxent_core.web.teaching import handout, lab_key, lab_sheet, own_lectures, plan

lesson = Lesson(
    "teach",
    "Open a lecture's first link on the projector. Each step puts its question to the room, with the answer hidden. "
    "**Page Down**, the right arrow or a clicker reveals the answer, and then moves on. **Escape** returns to the lesson, "
    "and keeps your place.",
)

lesson.section(
    "Your class",
    "Start a class to hear from the room. Students answer on their phones, with no account, and their answers "
    "pile up on the projector. You can set homework here too.",
)
lesson.html(class_panel())

lesson.section(
    "Your lectures",
    "Set up any interactive or workbench problem, and at its foot press **For teachers**, then "
    "**Add to my lecture**. Or start from a copy of a plan below. "
    "Lectures are kept in this browser alone, so save a file of any that you want to keep.",
)
lesson.html(own_lectures())

for lecture in LECTURES:
    title = f"Lecture {lecture.number}: {lecture.title}"
    lesson.section(title)
    lesson.html(handout(f"lecture-{lecture.number}", title, plan(lecture)))

lesson.section("A lab", "About an hour, in pairs, with a calculator. Each link opens with its answer hidden.")
lesson.html(handout("lab", "Lab sheet", lab_sheet()))
lesson.deeper("The lab's key", html=handout("key", "Lab key", lab_key()))

lesson.section(
    "Notebooks",
    "For students who code: about 45 minutes each, in Jupyter on their own machines, with a check after every "
    "exercise. For your own copies, with the answers, run `maxent-lab notebooks DIR --solutions`.",
)
lesson.html(notebook_list())

lesson.section(
    "Serve a class",
    """
1. Put your laptop on the same network as the class, and run `maxent-lab --host 0.0.0.0`. It prints the address to give out.
2. Press **Share**, at the foot of any interactive, for a link or a large QR code of its present state. **Save a picture** gives each chart as SVG or PNG for slides.
3. Under **For teachers**, **Present** fills the screen with the interactive, and **Embed in a course page** writes an iframe.

Try the address on a phone first: some networks keep their devices apart. Anyone who can reach it can use it. For a
large course, `docs/deploying.md` explains how to run several copies.
""",
)

lesson.section(
    "Export the quiz",
    "For Moodle, Canvas or paper. Graded work belongs in your own system: this one does not verify who answered.",
)
lesson.html(export_form())
