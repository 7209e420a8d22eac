"""Finds passages with lunr, once a query's slips are mended and its synonyms are known."""

import re
from collections import Counter
from functools import cache
from importlib.resources import files

from lunr.builder import Builder
from lunr.query import Query
from lunr.token_set import TokenSet

from maxent_core.questions.formats import read_yaml
from maxent_core.web.search.passages import Passage, passages
from maxent_core.web.search.words import STOP_WORDS, stem, stems_of, words_of

MOST_WORDS = 8  # of a query
SLIPS = {1: range(4, 20), 2: range(7, 16)}  # the lengths of word in which so many are mended
WEIGHTS = {"Term": 1.5, "Lesson": 1.2, "Summary": 0.7, "Question": 0.4}  # other kinds have 1
Phrase = tuple[str, ...]  # of stems


class Index:
    def __init__(self) -> None:
        written = files(__package__).joinpath("synonyms.yaml").read_text("utf-8")
        synonyms = read_yaml(written, "synonyms.yaml", dict[str, list[str]])
        self.ours = {_phrase(other): _phrase(ours) for ours, others in synonyms.items() for other in others}
        self.passages = list(passages())
        texts = [f"{each.title} {each.text}" for each in self.passages]
        self.stems = list(map(_phrase, texts))
        texts += [other for others in synonyms.values() for other in others]
        self.vocabulary = Counter(word for text in texts for word in words_of(text))
        self.known = set(map(stem, self.vocabulary))
        self.spellings = TokenSet.from_list(sorted(self.vocabulary))
        builder = Builder()
        builder.ref("id")
        builder.field("title", boost=3)
        builder.field("text")
        for id, each in enumerate(self.passages):
            builder.add({"id": id, "title": _phrase(each.title), "text": self.stems[id]})
        self.lunr = builder.build()

    def mended(self, typed: str) -> list[str]:
        """The words of a query, each as the course would write it."""
        words = [word for word in words_of(typed) if word not in STOP_WORDS]
        return [self._mended(word) for word in words[:MOST_WORDS]]

    def _mended(self, word: str) -> str:
        """Itself, or else the commonest word that it begins, or that is a slip away."""
        if stem(word) in self.known or not word.isalpha():
            return word
        near = [each for each in self.vocabulary if each.startswith(word)]
        for slips, lengths in SLIPS.items():
            if not near and len(word) in lengths:
                near = self.spellings.intersect(TokenSet.from_fuzzy_string(word, slips)).to_list()
        return max(sorted(near), key=self.vocabulary.__getitem__, default=word)

    def _in_our_words(self, phrase: Phrase) -> Phrase:
        """With each synonym replaced, the longest first."""
        for end in range(len(phrase), 0, -1):
            if phrase[:end] in self.ours:
                return self.ours[phrase[:end]] + self._in_our_words(phrase[end:])
        return phrase and phrase[:1] + self._in_our_words(phrase[1:])

    def readings(self, words: list[str]) -> list[Phrase]:
        typed = tuple(map(stem, words))
        return list(dict.fromkeys([typed, tuple(dict.fromkeys(self._in_our_words(typed)))]))

    def find(self, readings: list[Phrase]) -> tuple[list[Passage], bool]:
        """The best first, and whether they have every word. If none has, half of the words will do."""
        ranks = sorted((rank for each in readings for rank in self._ranks(each)), reverse=True)
        found = (self.passages[id] for share, *_, id in ranks if share == ranks[0][0] and share >= 0.5)
        return list(dict.fromkeys(found)), bool(ranks) and ranks[0][0] == 1

    def _ranks(self, phrase: Phrase) -> list[tuple[float, bool, float, int]]:
        """For each match: its share of the words, whether they are its name, its score, and its place."""
        query = Query(self.lunr.fields)
        for each in phrase:
            query.term(each, use_pipeline=False)
        ranks = []
        for match in self.lunr.query(query) if phrase else ():
            id = int(match["ref"])
            passage, share = self.passages[id], len(match["match_data"].metadata) / len(set(phrase))
            named = phrase in _names(passage)
            together = f" {' '.join(phrase)} " in f" {' '.join(self.stems[id])} "
            weight = WEIGHTS.get(passage.kind, 1) * (2 if together else 1)
            ranks.append((share, named, weight if named else weight * match["score"], id))
        return ranks


def _phrase(text: str) -> Phrase:
    return tuple(stems_of(text))


@cache
def _names(passage: Passage) -> set[Phrase]:
    """The term "Bit, nat and dit" has three."""
    parts = re.split(", | and ", passage.title) if passage.kind == "Term" else ()
    return set(map(_phrase, (passage.title, *parts)))


index = cache(Index)
