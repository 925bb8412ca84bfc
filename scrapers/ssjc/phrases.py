"""Small print that means something else in company: `zájm. přísl.`, `s příd.`, `předp. vy-`."""

from collections.abc import Iterable, Iterator

from scrapers.ssjc.runs import Run
from scrapers.ssjc.tokens import CLASSES, PARTICLES, Token, at, grouped, split, vocabulary

_PREPOSITIONS = vocabulary("prepositions")
_ONE_CLASS = {
    ("zájm", "přísl"): "přísl.",
    ("zájm", "příslovce"): "přísl.",
    ("přísl", "zájm"): "přísl.",
    ("čísl", "nás"): "čísl.",
}
_IN_OBJECT = ("a", "i", "n", "nebo", "někt", "zvrat", "jm", ",")
_WITH_PREFIXES = ("předp", "předponou", "předponami")
_ONLY = ("jen", "pouze", "toliko")
_HEDGES = ("zprav", "obyč", "téměř", "dnes", "často", "nejč")
PREFIXED_ONLY = "prefixed-only"


def tokenise(runs: Iterable[Run], *, has_dotless_genders: bool) -> list[Token]:
    """SSČ prints the neuter as `s`, which in SSJČ is always the preposition."""
    tokens = list(_prefixes(list(split(runs))))
    return grouped(list(_classes(tokens, has_dotless_genders)))


def _classes(tokens: list[Token], has_dotless_genders: bool) -> Iterator[Token]:
    """An abbreviation of a class is the word's own only if no preposition governs it."""
    is_governed = False
    index = 0
    while index < len(tokens):
        token, after = tokens[index], at(tokens, index + 1)
        if joined := _ONE_CLASS.get((token.key, after.key)):
            token, index = token._replace(text=joined), index + 1
        is_neuter = (
            token.text == "s"
            and has_dotless_genders
            and CLASSES.get(at(tokens, index - 1).key, "noun") == "noun"
            and not (after.text[:1].isdigit() and after.role == "small")
        )
        if token.role == "small" and token.text in _PREPOSITIONS and not is_neuter:
            # After a headword, `se` is the reflexive particle.
            is_governed = token.text != "se" or at(tokens, index - 1).role == "small"
            yield token._replace(role="prose") if token.text == "s" else token
        elif token.key in CLASSES and (is_governed or token.text == "část"):
            yield token._replace(role="prose")
        else:
            is_governed &= token.text.rstrip(".") in _IN_OBJECT
            yield token
        index += 1


def _prefixes(tokens: list[Token]) -> Iterator[Token]:
    """`○ předp. do-, vy- (povy-)`, in any type. After `jen s` the verb has no life without them."""
    in_list = False
    for index, token in enumerate(tokens):
        if token.text.rstrip(".") in _WITH_PREFIXES:
            in_list = True
            if _is_only(tokens, index):
                yield Token("label", PREFIXED_ONLY)
                continue
        elif in_list and token.text.endswith("-") and token.text[0].isalpha():
            token = Token("prefix", token.text.rstrip("-"))
        elif in_list and (token.text in (*PARTICLES, ":") or token.role == "homonym"):
            continue
        elif token.role in ("sense", "section", "break") or token.text == ";":
            in_list = False
        yield token


def _is_only(tokens: list[Token], index: int) -> bool:
    before = [token.text.rstrip(".") for token in tokens[max(0, index - 5) : index]]
    while before and before[-1] in ("s", "spoj", "spojení", "ve"):
        before.pop()
    return bool(before) and before[-1] in _ONLY and set(before[-2:]).isdisjoint(_HEDGES)
