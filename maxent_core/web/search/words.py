"""Cuts prose, LaTeX and queries into the same words, so that λ, \\lambda and "Lambda" all meet."""

import re
import unicodedata
from functools import lru_cache

from lunr.stemmer import PorterStemmer
from lunr.stop_word_filter import WORDS

STOP_WORDS = (WORDS | {"s", "define", "definition", "explain", "meaning", "vs", "versus"}) - {"least", "own"}
_UNSTEMMED = {"multiplier", "evening", "observable", "expectation"}  # not multiply, even, observe, expect
_SYMBOL = r"\b(?:[hide]|kl|d_?kl|var|cov) ?[(\[][^()\[\]]{1,12}[)\]]"  # H(Y | X), E[f]
_SPELLINGS = {
    r"\\mid\b": "|",
    r"\\\||[‖∥]": "||",
    r"\\(?:math[a-z]+|text|operatorname|t?frac|left|right|big|solution|guess|prior|data|constraint)\b": " ",
    r"\\[,;!]|[{}\u0300-\u036f]": "",
    r"(?<=[a-z]{2}[iy])z(?=e|ing|ation)": "s",
    r"\blamda\b": "lambda",  # as Unicode spells it
}


def words_of(text: str) -> list[str]:
    text = unicodedata.normalize("NFKD", text).lower()
    text = re.sub("[α-ω]", lambda letter: f" {unicodedata.name(letter[0]).split()[-1].lower()} ", text)
    for written, instead in _SPELLINGS.items():
        text = re.sub(written, instead, text)
    return [_shape(word) for word in re.findall(rf"{_SYMBOL}|[^\W_]+|[∇∝]", text)]


def _shape(word: str) -> str:
    """H(A|B) and H(Y|X) are one symbol. H(p, q) is another than H(X, Y), for p and q are distributions."""
    name, *inside = re.split(r"[(\[]", word.replace(" ", ""))
    return name + "".join(f"({re.sub('[a-or-z]+', 'x', each[:-1]).replace('q', 'p')})" for each in inside)


@lru_cache(20_000)
def stem(word: str) -> str:
    if word.removesuffix("s") in _UNSTEMMED:
        return word.removesuffix("s")
    return PorterStemmer().stem(word) if word.isalpha() else word


def stems_of(text: str) -> list[str]:
    return [stem(word) for word in words_of(text) if word not in STOP_WORDS]
