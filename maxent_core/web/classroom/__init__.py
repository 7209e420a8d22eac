"""The routes of a class: POST lab/class/<action>. Importing a module here adds its actions."""

from maxent_core.web.classroom import asking, homework_student, homework_teacher, live, pages, stream, teacher
from maxent_core.web.classroom.actions import ACTIONS, respond

__all__ = ["ACTIONS", "respond"]
__all__ += ["asking", "homework_student", "homework_teacher", "live", "pages", "stream", "teacher"]
