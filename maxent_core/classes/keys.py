"""Secrets, and join codes. A secret is long and random, so a plain hash is enough to store it by."""

import hashlib
import os
import secrets
from functools import cache

KEY = "MAXENT_LAB_KEY"
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that is easily taken for another
CODE_LENGTH = 6
LONG = 32  # characters in a key that nobody could guess, so that tries at it need not be slowed


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


@cache
def server_key() -> str:
    """What starting a class needs. Unless the operator has set it, each start makes a new one."""
    return os.environ.get(KEY) or new_secret()


def is_server_key(given: str) -> bool:
    return secrets.compare_digest(hashed(given), hashed(server_key()))
