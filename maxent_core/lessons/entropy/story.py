"""The pictures of this lesson's story."""

from maxent_core.lessons.entropy.game import BEST, FEWEST, WORDING
from maxent_core.lessons.entropy.surprise_scenes import Blocks
from maxent_core.questions import Choice

COVER = Blocks().view().drawing
POLL = Choice.of(
    "A friend draws one of eight cards: four cats, two dogs, a bird and a fish. You must name the animal "
    "by yes/no questions. Which first question leads to the fewest questions, on average?",
    list(WORDING.values()),
    list(WORDING).index(BEST),
    f"Ask about a cat, then a dog, then a bird. Each is a toss-up, and you average {FEWEST} questions.",
)
