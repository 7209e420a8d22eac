"""The services that take a learner's file, and give it up. Each body is raw bytes, not a JSON message."""

from maxent_core.kit.tables import uploads
from maxent_core.web.api.frames import to_json
from maxent_core.web.jobs import workers


def receive(file: bytes) -> bytes:
    return to_json(uploads.keep(file))


def discard(body: bytes) -> bytes:
    token = body.decode(errors="replace")
    if uploads.find(token):
        uploads.discard(token)
        workers.forget(token)
    return b"null"
