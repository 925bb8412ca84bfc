"""The headwords that an unknown word could be a form of. Every check loads this: keep it light."""

from typing import NamedTuple, cast

from lexicon.features import Gender, WordClass

FORMAT = b"guesses 1\n"
LONGEST_ENDING = 10
# What a word may begin with, and the kinds of rule that then apply.
_PREFIXES = {"nejne": "c", "nej": "c", "ne": "nc"}
_UNPREFIXED = 0.5  # the weight of taking such a start for a part of the headword


class Guess(NamedTuple):
    headword: str
    word_class: WordClass
    gender: Gender


def guess_headwords(word: str, table: bytes, limit: int = 3) -> list[Guess]:
    """The likeliest headwords for a lower-case word, best first, each spelling once."""
    if not table.startswith(FORMAT):
        return []
    readings = [
        (word.removeprefix(prefix), kinds, 1.0)
        for prefix, kinds in _PREFIXES.items()
        if word.startswith(prefix)
    ]
    readings.append((word, "pnc", _UNPREFIXED if readings else 1.0))
    weights: dict[str, dict[Guess, float]] = {}
    for form, kinds, likelihood in readings:
        for kind, guess, weight in _apply_rules(form, table):
            if kind in kinds and _is_wordlike(guess.headword):
                rivals = weights.setdefault(guess.headword, {})
                rivals[guess] = rivals.get(guess, 0) + weight * likelihood
    ranked = sorted(weights.values(), key=lambda rivals: -sum(rivals.values()))
    return [max(rivals, key=rivals.__getitem__) for rivals in ranked[:limit]]


def _is_wordlike(headword: str) -> bool:
    """Cutting ne- from nejlepší leaves j before a consonant, as only jdu, jméno and jsem have."""
    return len(headword) > 1 and (headword[0] != "j" or headword[1] in "aáeéiíoóuúůdms")


def _apply_rules(form: str, table: bytes) -> list[tuple[str, Guess, float]]:
    """Apply the rules of the longest ending that has any. `guess_table` describes the lines."""
    for size in range(min(LONGEST_ENDING, len(form)), -1, -1):
        if line := _line(form[len(form) - size :], table):
            found = []
            for rule in line.split("\t"):
                cut, added, kind, word_class, gender, weight = rule.split(",")
                headword = form[: len(form) - int(cut)] + added
                guess = Guess(headword, cast(WordClass, word_class), cast(Gender, gender))
                found.append((kind, guess, float(weight)))
            return found
    return []


def _line(ending: str, table: bytes) -> str:
    """Search the sorted lines in place, so that the table never has to be parsed."""
    key = ending.encode(errors="replace")
    low, high = len(FORMAT), len(table)
    while low < high:
        start = table.rfind(b"\n", 0, (low + high) // 2) + 1
        end = table.index(b"\n", start)
        found, _, rules = table[start:end].partition(b"\t")
        if found == key:
            return rules.decode()
        low, high = (end + 1, high) if found < key else (low, start)
    return ""
