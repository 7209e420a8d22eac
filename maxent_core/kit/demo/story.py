"""A lesson's story: short steps, each beside a picture.

The picture is a scene: a `Demo` in its lesson's folder, named "story-…", that is in no link. By custom
its field `marks` says what to draw. A field called `guess` holds the learner's opening guess, which is saved,
and is given to every step's scene in turn.
"""

from dataclasses import KW_ONLY, dataclass

from maxent_core.kit.demo.state import Demo
from maxent_core.kit.units import Words


@dataclass(frozen=True)
class Step:
    title: str
    scene: Demo  # in the state that the step shows; if it plays, the state at the end
    words: Words  # about 80 words at most
    _: KW_ONLY
    controls: str = ""  # the ids of those that appear, with spaces between; "p" also means p.0, p.1, …
    play: str = ""  # a slider that runs from its first stop to its last
    seconds: float = 6  # how long that takes
    verdict: bool = False  # whether this is the step that says how the guess did
