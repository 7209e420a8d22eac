"""Whether words that a reading makes no use of could change the problem.

In a sentence, every word must be known to be harmless. A title may also name something, as “Weather in
Boston” does, in a few words that hold no number, relation or qualifier. A heading names the numbers under
it, so it may say anything that is not an instruction.
"""

import re
from collections.abc import Collection

NAME_WORDS = 3  # in a title, beside the plain ones
COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}


def _any_of(alternatives: str) -> re.Pattern[str]:
    """They are parted by white space, and ~ is a space or a hyphen within one."""
    pattern = "|".join(alternatives.split()).replace("~", "[- ]")
    return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)", re.IGNORECASE)


# These only link words, so beside one that is not known they make a clause.
LINKS = r"is are be has have with that which whose it its there does using equals"
PLAIN = _any_of(rf"""{LINKS}
    an? the this these of in on for from to and by at per following below what what's find compute
    calculate determine build construct design give check test consider show exists? please do
    satisf(?:y|ies) [dehilnpqxyz] [pqlx]_?[ijk]{{1,2}} p[xy] pr prob pmf pdf [μµ] mu avg ex 𝔼 entropy
    entropies information mutual divergence kl capacity rate redundancy efficiency bits maxent
    distributions? density probabilit(?:y|ies) frequenc(?:y|ies) counts? weights? numbers? values? table
    data random variables? outcomes? symbols? letters? messages? states? source channel markov chain
    transitions? matrix joint stationary huffman(?:'s)? kraft(?:'s)? inequality prefix instantaneous
    optimal uniquely decodable codes? coding (?:code)?words? lengths? means? averages? expected
    expectations? targets? known constraints? quantity problem exercise example questions? answers?
    percent(?:age|ile)?s? quantiles? observed predicted received required loaded biased die""")
HARMLESS = _any_of(r"""
    max(?:imum|imal|imi[sz]e)?(?:~the)?~ent(?:ropy)?
    (?:shannon|relative|cross|conditional|differential)~entropy
    (?:binary~|ternary~)?(?:discrete~)?(?:memoryless~|symmetric~|erasure~)?(?:source|channel) prefix~free
    kraft(?:'s)?~sum relative~frequenc(?:y|ies) over(?=\s*$|\s+for) given(?=\s*$|~(?:by|the~follow))
    ^given~values? (?:19|20)\d\d <\w+> code~[ivx]+
    (?:table|problem|exercise|question|example|figure|part)~\d+(?:\.\d+)*[a-z]?
    (?:code|coin|group|model|sample|urn)~[1-9]
    (?:pr?|prob|[qfhilcnde])(?:_\{?[a-z,]+\}?)?\s*[(\[](?:\b[a-z](?:_?[ijk])?\b|[\s,;|=‖])+[)\]]""")
INSTRUCTIONS = r"""
    only except excluding ignoring unless assum(?:e|ing) suppose provided conditioned
    ^(?:given|if|when|among|of|using)~\w+ at~(?:least|most)$ cumul\w* log[\d₂_]*\W*[pq] odds nats
    [dt]r?its hartleys (?:base|order)~(?:\d+|e|two|three) r[eé]nyi tsallis fano thousands millions
    min~entropy in~(?:pairs|blocks) extension transposed? reversed?
    (?:\d+|two|three|four|n)~(?:steps?|draws|uses|copies|times) twice"""
INSTRUCTION = _any_of(INSTRUCTIONS)
QUALIFIER = _any_of(rf"""{INSTRUCTIONS} {"|".join(COUNTS)}
    not no non\w* never none nor or but without if given when where while until after before then than so
    must can cannot may should \w+n't all each every both either same other another also plus minus times
    over under above between within beyond up least most less more fewer greater larger smaller max\w*
    min(?:im\w*)? zero one once half double\w* first second third last top \w*\d\w* (?:in|on)~[nzr]
    [ℕℤℝℚ]\w* even odd primes? integers? integral whole naturals? discrete continuous positive negative
    multiples? (?:un)?bounded (?:in)?finite \w*symmetric\w* \w*creasing monoton\w* \w*modal
    (?:in)?dependent iid equal(?:ly)? equi\w* uniform\w* likely fair \w*conditional priors? posterior
    squares? cubes? roots? log(?:arithm\w*)? ln absolute inverse reciprocal geometric harmonic deviation
    variance median mode sum product difference gaussian normal exponential poisson binomial pairs?
    triples? (?:di|bi|tri|n~)grams? blocks? order base radix \w+[nt]ary(?<!stationary) decimal shannon
    elias arithmetic suffix fixed alphabetic\w* columns? rows? inputs?~(?:across|down) cascade\w* series
    parallel feedback noise costs?~of start\w* initial\w* lazy backwards? truncated merge\w* drop omit
    remove ignore exclude combine swap repeat""")
LINK, PARTICIPLE = _any_of(LINKS), re.compile(r"[a-z]{3,}[^e]ed")
TOKEN = re.compile(r"\d+(?:\.\d+)+|\w[\w']*|[<>≤≥≠∈^+*|±∞~]|=(?!\s*$)")
SIZE = re.compile(
    rf"\b(\d+|{'|'.join(COUNTS)})[- ](?:symbols?|letters?|messages|outcomes|states?|sided|variables)\b",
    re.IGNORECASE,
)
# A line such as “base 3” or “Table 1” has the shape of an outcome and its count.
SETTING = _any_of(r"""
    base radix ^order$ of~order entropy huffman alphabet block~(?:length|size) sample~size ^given ^steps$
    ^after$ ^mean$ ^mode$ variance median ^(?:table|problem|exercise|example)$ at~(?:least|most)$
    .*[<≤≥=≠]$ ^[^<]*>$""")  # but not a token such as <unk>
# These make a row of names a sentence.
PROSE = _any_of(r"""
    the of is are be must than entropy chain channel matrix code distribution inputs?(?!\W*\w*\d)
    independent cascade (?:least|most|(?<!\S)[<>≤≥=≠])(?=\t|$)""")


def in_sentence(text: str, sizes: Collection[int] = ()) -> list[str]:
    """Its words that are not known to be harmless. It may state one of the problem's `sizes`."""
    return [word for word in TOKEN.findall(_pared(text, sizes)) if not PLAIN.fullmatch(word)]


def in_title(text: str, sizes: Collection[int] = ()) -> list[str]:
    """The same, unless those words are a name."""
    rest = _pared(text, sizes)
    words = [word for word in in_sentence(text, sizes) if not (word.isdecimal() and _is_count(word, sizes))]
    qualifiers = [found[0] for found in QUALIFIER.finditer(rest) if not _is_count(found[0], sizes)]
    is_name = all(word[0].isalpha() and not PARTICIPLE.fullmatch(word) for word in words)
    if qualifiers or not is_name or len(words) > NAME_WORDS or LINK.search(rest):
        return words or qualifiers
    return []


def in_heading(text: str) -> list[str]:
    return INSTRUCTION.findall(text)


def _is_count(word: str, sizes: Collection[int]) -> bool:
    """As in “A survey of 100 students”. A small number could be the size of anything."""
    return word in {str(size) for size in sizes if size >= 20}


def _pared(text: str, sizes: Collection[int]) -> str:
    def unless_true(size: re.Match[str]) -> str:
        return (
            "" if str(COUNTS.get(size[1].lower(), size[1])) in map(str, sizes) else size[0].replace(" ", "_")
        )

    return HARMLESS.sub("", SIZE.sub(unless_true, text.replace("’", "'")))
