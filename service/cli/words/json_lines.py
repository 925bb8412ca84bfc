"""Verdicts as lines of JSON. Words that differ only in their letters share a line's wording."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any
from urllib.parse import quote_plus

from lexicon.edition.lexeme_file import Profile
from lexicon.inflection.sounds import shared_start
from lexicon.lexemes import Analysis, Reading
from lexicon.misspellings import impossibility
from lexicon.outcomes import Outcome
from lexicon.support.messages import Language
from rules.words import Verdict
from rules.words.evidence import BY_LIST
from rules.words.verdict import Kind, Origin
from service.cli.terminal import console
from service.judge import as_json
from service.judge.wording import cited_rule

# A line is worded once for a model, whose word, lemmas and bases are marks: \0, a number and ";".
# Its form is \1 repeated. This finds them as JSON spells them, and as an address does.
_MARK = re.compile(r"(\\u0000\d+;|%00\d+%3B|(?:\\u0001)+|(?:%01)+)")
_WORD, _FORM, _LEMMA = range(3)
_READINGS = ', "readings": ['
_QUOTED = [quote_plus(bytes([byte])) for byte in range(256)]
_PROFILE = itemgetter(2)

Piece = bytes | tuple[int, bool]  # text, or which name goes here and whether as in an address
Names = tuple[bytes, ...]
# A line with %b for each name; what picks those names; and the names that an address has.
Template = tuple[bytes, Callable[[Names], Names], tuple[int, ...]]


class JsonLines:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._template = lru_cache(maxsize=20_000)(self._make_template)
        self._reading = lru_cache(maxsize=50_000)(self._make_reading)
        self._worded: dict[object, list[Piece]] = {}

    def render(self, verdicts: Sequence[Verdict]) -> bytes:
        """Verdicts that are not advised must come from one decider."""
        if verdicts[0].advised or not console.is_utf8():
            return b"".join(map(self._line, verdicts))
        origin = verdicts[0].origin
        unsure = [each.form for each in verdicts if each.outcome.unsure and each.may_be_misspelt]
        particular = {f for f, right in origin.correct(unsure).items() if right or impossibility(f)}
        particular |= set(origin.glosses([each.form for each in verdicts]))
        particular.update(each.form for each in verdicts if each.outcome.evidence in BY_LIST)
        template = self._template
        lines: list[bytes] = []
        for verdict, kind in zip(verdicts, origin.kinds_of(verdicts), strict=True):
            word, form, outcome, _, _, matches, _, _, rulings, _, _, notes, advised = verdict
            if rulings or notes or advised or form in particular or not word.isalpha():
                lines.append(self._line(verdict))
                continue
            if len(matches) == 1 and not outcome.unsure:
                [(lemma, base, profile)] = matches
                line, pick, _ = template(origin, kind, (profile,), ())
                lines.append(line % pick((word.encode(), b"", lemma.encode(), base.encode())))
                continue
            if len(matches) > 1:  # a model has no letters to break its ties by
                matches = sorted(matches, key=lambda match: -shared_start(match[0], form))
            names = [word, form]
            marks: tuple[str, ...] = ()
            for lemma, base, _ in matches:
                names += lemma, base
            if outcome.unsure and matches:
                names[_LEMMA:], marks = _marked(names[_LEMMA:])
            profiles = tuple(map(_PROFILE, matches))
            line, pick, quoted = template(origin, kind, profiles, marks)
            addresses = [_in_address(names[place]) for place in quoted]
            lines.append(line % pick((*map(str.encode, names), *addresses)))
        return b"".join(lines)

    def _line(self, verdict: Verdict) -> bytes:
        return f"{console.to_json(as_json.as_dict(verdict, self._language))}\n".encode()

    def _make_template(
        self, origin: Origin, kind: Kind, profiles: tuple[Profile, ...], marks: tuple[str, ...]
    ) -> Template:
        outcome, length, _, closed = kind
        count, language = _LEMMA + 2 * len(profiles), self._language
        marks = marks or tuple(map(_mark, range(_LEMMA, count)))
        matches = list(zip(marks[::2], marks[1::2], profiles, strict=True))
        form = "\1" * (length or 99)
        model = Verdict(_mark(_WORD), form, outcome, origin.ruleset, origin, matches, None, closed)
        judged = model.judged()
        # The first and the last part of a line depend on less than its readings do.
        sources = tuple({(its.rank, each.analysis.traits.sources): None for each, its in judged})
        head = kind, sources, cited_rule(model).id
        tail = (
            model.awaits_list,
            outcome.evidence,
            outcome.unsure,
            *model.headwords_to_look_up.items(),
        )
        if head not in self._worded:
            self._worded[head] = _pieces(as_json.decision_as_dict(model, language), "{", _READINGS)
        if tail not in self._worded:
            self._worded[tail] = _pieces(as_json.advice_as_dict(model, language), "], ", "}\n")
        pieces = self._worded[head].copy()
        for n, ((_, lemma, base, analysis), its) in enumerate(judged):
            start, middle, end = self._reading(analysis, its)
            pieces += b", " * bool(n), start, *_name(lemma), middle, *_name(base), end
        return _compiled(pieces + self._worded[tail], count)

    def _make_reading(self, analysis: Analysis, outcome: Outcome) -> list[bytes]:
        """The texts around its lemma and its base."""
        worded = as_json.reading_as_dict(Reading("", "\0", "\0", analysis), outcome, self._language)
        return _literal(console.to_json(worded)).split(rb"\u0000")


def _in_address(name: str) -> bytes:
    return name.encode().decode("latin-1").translate(_QUOTED).encode()


def _mark(place: int) -> str:
    return f"\0{place};"


def _marked(names: list[str]) -> tuple[list[str], tuple[str, ...]]:
    """For a model whose headwords are looked up: equal names get one mark, and the end of an
    infinitive, which an address changes, moves from the name to its mark."""
    starts, marks = [], []
    for name in names:
        end = "" if name[-1:] != "t" else "ct" if name[-2:] == "ct" else "t"
        starts.append(name.removesuffix(end))
        marks.append(name and f"\0{_LEMMA + names.index(name)};{end}")
    return starts, tuple(marks)


@lru_cache(maxsize=500)
def _name(mark: str) -> list[Piece]:
    return _split(console.to_json(mark)[1:-1])


def _pieces(fields: dict[str, Any], start: str, end: str) -> list[Piece]:
    return _split(start + console.to_json(fields)[1:-1] + end)


def _split(text: str) -> list[Piece]:
    def name(mark: str) -> Piece:
        number = re.search(r"00(\d+)(;|%3B)", mark)
        return int(number[1]) if number else _FORM, mark.startswith("%")

    return [name(part) if n % 2 else _literal(part) for n, part in enumerate(_MARK.split(text))]


def _literal(text: str) -> bytes:
    return text.encode().replace(b"%", b"%%")


def _compiled(pieces: list[Piece], count: int) -> Template:
    """Its blanks are filled from `count` names, followed by the names as in an address."""
    line = b"".join(each if isinstance(each, bytes) else b"%b" for each in pieces)
    names = [each for each in pieces if not isinstance(each, bytes)]
    quoted = tuple({place: None for place, in_address in names if in_address})
    order = (count + quoted.index(place) if in_address else place for place, in_address in names)
    return line, itemgetter(*order), quoted
