"""The explorer, put together from its parts."""

from dataclasses import dataclass

from maxent_core.interactives.explorer.display import view_of
from maxent_core.interactives.explorer.export import snippet_of
from maxent_core.interactives.explorer.panel import controls_of
from maxent_core.interactives.explorer.state import State
from maxent_core.interactives.explorer.tasks import tasks_of
from maxent_core.interactives.kit import Control, Task, View


@dataclass(frozen=True)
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
