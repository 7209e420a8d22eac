"""What the search box shows: a sentence, and the best passages, each with a snippet."""

import re
from functools import lru_cache

from maxent_core.kit.numerals import counted
from maxent_core.web.search.index import index
from maxent_core.web.search.words import stems_of, words_of
from maxent_core.web.templating import render

SHOWN = 20
SNIPPET, LEAD_IN = 28, 6  # words in all, and before the first that matches


@lru_cache(200)
def results(typed: str) -> dict[str, str]:
    """What is "said" is plain text. The "html" holds nothing that was typed."""
    words = index().mended(typed)
    if not words:
        return {"said": "Type a word, a name or a symbol, such as surprisal, Jaynes or H(X|Y).", "html": ""}
    readings = index().readings(words)
    found, whole = index().find(readings)
    wanted = {stem for reading in readings for stem in reading}
    if not found:
        return {"said": f"Nothing was found for “{typed}”. Try another word for it.", "html": ""}
    count = counted(len(found), "result") if len(found) <= SHOWN else f"The best {SHOWN} results"
    asked = typed.strip() if set(words) <= set(words_of(typed)) else " ".join(words)
    rows = [(passage, snippet(passage.text, wanted)) for passage in found[:SHOWN]]
    said = f"{count} for “{asked}”." if whole else f"Nothing has every word of “{asked}”. These have some."
    return {"said": said, "html": render("search-results.html", rows=rows)}


def snippet(text: str, wanted: set[str]) -> list[tuple[str, bool]]:
    """The stretch with most of the `wanted` stems: each word, gap or formula, and whether it matches."""
    words = re.findall(r"(?:⟦.*?⟧|\S)+", text)
    matches = [wanted & _stems(word) for word in words]
    starts = [k - LEAD_IN for k, match in enumerate(matches) if match and k >= SNIPPET - LEAD_IN]
    start = max([0, *starts], key=lambda k: len(set().union(*matches[k : k + SNIPPET])))
    end = start + SNIPPET
    shown = " ".join([*(["…"] if start else []), *words[start:end], *(["…"] if words[end:] else [])])
    return [(piece, bool(wanted & _stems(piece))) for piece in re.findall(r"⟦.*?⟧|\w+|[^\w⟦]+", shown)]


@lru_cache(20_000)
def _stems(word: str) -> frozenset[str]:
    return frozenset(stems_of(word))
