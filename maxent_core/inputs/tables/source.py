"""A file's bytes, and its text."""

import os
from typing import IO

from maxent_core import limits
from maxent_core.errors import InputError

Source = str | os.PathLike[str] | IO[bytes]

ZIP = b"PK\x03\x04"
ADVICE = "Save the table as CSV or XLSX, and try again."
OTHER_KINDS = {
    (b"%PDF-",): "a PDF",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"): "an image",
    (b"\xd0\xcf\x11\xe0",): "an old Office file (such as XLS) or one with a password",
    (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a"): "a compressed archive",
    (b"{\\rtf",): "a rich-text document",
    (b"<!DOCTYPE", b"<!doctype", b"<html", b"<?xml"): "a web page or XML",
    (b'{"', b'[{"', b"{\n", b"[\n", b"{\r\n", b"[\r\n"): "JSON",
}
# Among all the encodings there are, a short file fits too many by chance: "£5" would come out as Japanese.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
MESS = 10.0  # the detector expects prose, and by default takes a table full of symbols for noise


def read_bytes(source: Source) -> bytes:
    """The file's contents, unless it is too large or plainly something other than a table."""
    try:
        if isinstance(source, str | os.PathLike):
            with open(source, "rb") as file:
                data = file.read(limits.TABLE_BYTES + 1)
        else:
            if source.seekable():
                source.seek(0)
            data = source.read(limits.TABLE_BYTES + 1)
    except OSError as error:
        raise InputError(f"The file cannot be opened: {error.strerror or error}.") from error
    if not isinstance(data, bytes):
        raise InputError('Give the path of the file, or open it in binary mode ("rb").')
    if len(data) > limits.TABLE_BYTES:
        raise InputError(f"The file is over the limit of {limits.TABLE_BYTES // 2**20} MB. Use fewer rows.")
    if not data.strip():
        raise InputError("The file is empty.")
    for signatures, kind in OTHER_KINDS.items():
        if data.startswith(signatures):
            raise InputError(f"This file is {kind}, which cannot be read here. {ADVICE}")
    return data


def decode(data: bytes, encoding: str | None, notices: list[str]) -> tuple[str, str]:
    """The text, with every line ending in a line feed, and the name of its encoding."""
    from charset_normalizer import from_bytes

    tried = [encoding] if encoding else ENCODINGS
    matches = from_bytes(data, cp_isolation=tried, threshold=MESS, preemptive_behaviour=False)
    # The detector's best comes first, but on a few bytes its scores are chance. A table in UTF-16 or UTF-32
    # has zero bytes in its separators and line ends. Without any, valid UTF-8 is almost never an accident.
    preferred = [] if b"\0" in data else ["utf_8", "cp1252"]
    match = min(
        matches,
        key=lambda match: (not match.bom, [name not in match.could_be_from_charset for name in preferred]),
        default=None,
    )
    if match is None or "\0" in str(match):
        kind = f"{encoding} text" if encoding else "text in any usual encoding"
        raise InputError(f"This file is not {kind}, or is damaged. Save the table as CSV UTF-8 or as XLSX.")
    if not encoding and not match.encoding.startswith(("utf", "ascii")):
        notices.append("The text was read as Western European. If letters look wrong, save it as CSV UTF-8.")
    return str(match).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), match.encoding
