"""What a page sends to the server. Anyone can send one, so it is checked as strictly as a link is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import orjson

from maxent_core import limits


class Refusal(Exception):
    """A request that cannot be answered: the cause, and an HTTP status."""

    def __init__(self, cause: str, status: int = 400) -> None:
        super().__init__(cause)
        self.status = status


@dataclass(frozen=True)
class Message:
    name: str = ""  # of the demo, question or page that it is about
    query: Mapping[str, str] = field(default_factory=dict)  # the state, as link parameters
    events: Sequence[Sequence[str]] = ()  # [control, value] for each thing done since, oldest first
    frames: str = ""  # a control, to be sent its frames and nothing else
    attempts: Mapping[str, Any] = field(default_factory=dict)  # saved answers, for the quiz


def read_message(body: bytes) -> Message:
    try:
        message = Message(**orjson.loads(body))
    except orjson.JSONDecodeError:
        raise Refusal("The message is not valid JSON.") from None
    except TypeError:
        raise Refusal(f"A message is an object with any of: {', '.join(Message.__annotations__)}.") from None
    query, events = message.query, message.events
    if not _all_text([message.name, message.frames]):
        raise Refusal("name and frames must be text.")
    if not (isinstance(query, dict) and _all_text(list(query.values()))):
        raise Refusal("query must map each link parameter to text.")
    if not (isinstance(events, list | tuple) and all(_all_text(each) and len(each) == 2 for each in events)):
        raise Refusal("events must be a list of [control, value], both text.")
    if not isinstance(message.attempts, dict):
        raise Refusal("attempts must be an object.")
    if len(query) > limits.MESSAGE_PARAMETERS:
        raise Refusal(f"A message may hold at most {limits.MESSAGE_PARAMETERS} link parameters.", 413)
    if len(events) > limits.MESSAGE_EVENTS:
        raise Refusal(f"A message may hold at most {limits.MESSAGE_EVENTS} events.", 413)
    return message


def _all_text(values: object) -> bool:
    return isinstance(values, list) and all(isinstance(value, str) for value in values)
