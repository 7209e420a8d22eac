"""What a page sends to the server. Anyone can send one, so it is checked as strictly as a link is."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import msgspec
import orjson

from maxent_core import limits

T = TypeVar("T")
PLAIN_WORDS = {  # for msgspec's
    "`str`": "text",
    "`int`": "a whole number",
    "`int | null`": "a whole number or null",
    "`float`": "a number",
    "`array`": "a list",
    "`object`": "an object",
    "matching regex '[^ ]'": "that is not blank",
    "matching regex '^[a-z0-9-]+$'": "that is a name from the course",
}


class Refusal(Exception):
    """A request that cannot be answered: the cause, and an HTTP status."""

    def __init__(self, cause: str, status: int = 400) -> None:
        super().__init__(cause)
        self.status = status


class Message(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""  # of the demo, question or page that it is about
    query: Mapping[str, str] = {}  # the state, as link parameters
    events: Sequence[tuple[str, str]] = ()  # [control, value] for each thing done since, oldest first
    frames: str = ""  # a control, to be sent its frames and nothing else
    attempts: Mapping[str, Any] = {}  # saved answers, for the quiz


def read_message(body: bytes) -> Message:
    message = typed(read_json(body), Message)
    if len(message.query) > limits.MESSAGE_PARAMETERS:
        raise Refusal(f"A message may hold at most {limits.MESSAGE_PARAMETERS} link parameters.", 413)
    if len(message.events) > limits.MESSAGE_EVENTS:
        raise Refusal(f"A message may hold at most {limits.MESSAGE_EVENTS} events.", 413)
    return message


def read_json(body: bytes, what: str = "The message") -> Any:
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError:
        raise Refusal(f"{what} is not valid JSON.") from None


def typed(value: object, kind: type[T], what: str = "The message") -> T:
    """`value` as a `kind`. A refusal names the field: The message, “name”: Expected text, got a list."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        cause, _, field = str(error).partition(" - at `$.")
        for term, words in PLAIN_WORDS.items():
            cause = cause[:200].replace(term, words)
        raise Refusal(f"{what}, “{field[:-1]}”: {cause}." if field else f"{what}: {cause}.") from None
