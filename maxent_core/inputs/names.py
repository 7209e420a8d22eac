"""Text that would show as nothing is no name."""

import unicodedata

# Letters and symbols that are drawn as a gap: four Hangul fillers, a Braille cell with no dots, a stand-in
# for an object, and a note with no head.
BLANK = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"


def visible(text: str) -> str:
    """`text` trimmed, or "" if it has no letter, number, punctuation or symbol that can be seen."""
    seen = any(unicodedata.category(each)[0] in "LNPS" and each not in BLANK for each in text)
    return text.strip() if seen else ""
