"""The explorer, put together from its parts."""

from maxent_core.kit import Control, Task, View
from maxent_core.lessons.explorer.constraints import State
from maxent_core.lessons.explorer.controls import controls_of
from maxent_core.lessons.explorer.export import problem_link_of, snippet_of
from maxent_core.lessons.explorer.tasks import tasks_of
from maxent_core.lessons.explorer.view import view_of


class Explorer(State):
    name = "explorer"
    title = "Say what you know"

    def controls(self) -> list[Control]:
        return controls_of(self)

    def view(self) -> View:
        return view_of(self)

    def tasks(self) -> list[Task]:
        return tasks_of(self)

    def snippet(self) -> str:
        return snippet_of(self)

    def problem_link(self) -> str:
        return problem_link_of(self)
