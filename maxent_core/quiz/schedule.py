"""When each question should come back, by the FSRS spaced-repetition model."""

from collections.abc import Iterable
from datetime import UTC, datetime

from fsrs import Card, Rating, Scheduler

from maxent_core.quiz.attempt import Attempt

# With no learning steps, a right answer comes back in days rather than minutes.
SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def due_times(attempts: Iterable[Attempt]) -> dict[str, float]:
    """When each question is next due, soonest first. One that was last missed is due already.

    The schedule is replayed from the answers, so saved progress holds nothing of the model's.
    """
    cards: dict[str, Card] = {}
    due: dict[str, float] = {}
    for attempt in sorted(attempts, key=lambda attempt: attempt.at):
        card = cards.get(attempt.question) or Card(card_id=len(cards))
        rating = Rating.Good if attempt.right else Rating.Again
        card, _ = SCHEDULER.review_card(card, rating, datetime.fromtimestamp(attempt.at, UTC))
        cards[attempt.question] = card
        due[attempt.question] = card.due.timestamp() if attempt.right else 0.0
    return dict(sorted(due.items(), key=lambda item: item[1]))
