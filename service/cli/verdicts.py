"""Verdicts as the terminal shows them: a paragraph, a line or a line of JSON for each."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from lexicon.describe import term
from lexicon.edition.lexeme_file import Profile
from lexicon.outcomes import Outcome
from lexicon.support.messages import Language, text
from rules.words import Ruleset, Verdict
from rules.words.evidence import IMPOSSIBLE, MISSPELLING
from rules.words.verdict import Origin
from service.cli import console
from service.judge import wording

_COLOURS = {"valid": "1;32", "invalid": "1;31", "unknown": "1;33"}


def as_json(verdicts: Sequence[Verdict], language: Language) -> str:
    return "".join([_json_line(verdict, language) for verdict in verdicts])


def _json_line(verdict: Verdict, language: Language) -> str:
    word, _, outcome, ruleset, origin, matches, *particulars = verdict
    if any(particulars) or outcome.unsure or verdict.corrections:
        return console.to_json(wording.as_dict(verdict, language)) + "\n"
    # Words that differ only in their spelling and headwords share the rest of their line.
    profiles = tuple(profile for _, _, profile in matches)
    length = len(verdict.form) if verdict.awaits_list else 0
    names = [word, *(name for lemma, base, _ in matches for name in (lemma, base))]
    template = _json_template(outcome, ruleset, origin, profiles, length, language)
    return template.format(*map(console.to_json, names))


@lru_cache(maxsize=4_000)
def _json_template(
    outcome: Outcome,
    ruleset: Ruleset,
    origin: Origin,
    profiles: tuple[Profile, ...],
    length: int,
    language: Language,
) -> str:
    """A line with {0} for the word, then a field for each lemma and each base."""
    matches = [(f"\0{2 * n + 1}", f"\0{2 * n + 2}", profile) for n, profile in enumerate(profiles)]
    model = Verdict("\0" + "0", "x" * length, outcome, ruleset, origin, matches)
    line = console.to_json(wording.as_dict(model, language)).replace("{", "{{").replace("}", "}}")
    return re.sub(r'"\\u0000(\d+)"', r"{\1}", line) + "\n"


def as_lines(verdicts: Sequence[Verdict], language: Language, *, advised: bool = False) -> str:
    """Tab-separated: the word, verdict, rule, authority and headword, then any advice."""
    words, forms, outcomes, _, _, matches, *particulars = zip(*verdicts, strict=True)
    if not "".join(words).isprintable():
        words = tuple(map(console.printable, words))
    # Verdicts with one outcome and length read alike, so one of each kind is worded.
    kinds = list(zip(map(id, outcomes), map(len, forms), strict=True))
    columns = {
        kind: _columns(verdict.outcome, wording.is_marked_provisional(verdict), language)
        for kind, verdict in dict(zip(kinds, verdicts, strict=True)).items()
    }
    lemmas = [
        found[0][0] if len(found) == 1 else verdict.lemma if found else ""
        for found, verdict in zip(matches, verdicts, strict=True)
    ]
    lines = list(map("\t".join, zip(words, map(columns.__getitem__, kinds), lemmas, strict=True)))
    if advised or any(map(any, particulars)):
        for place, verdict in enumerate(verdicts):
            if advised and verdict.evidence in (MISSPELLING, IMPOSSIBLE):
                lines[place] += "\t" + wording.grounds(verdict, language)
            elif verdict.guesses or verdict.spellings or verdict.notes:
                lines[place] += "\t" + " ".join(wording.advice(verdict, language))
    return "\n".join(lines) + "\n"


def as_paragraphs(verdicts: Sequence[Verdict], language: Language) -> str:
    return "".join(_paragraph(verdict, language) for verdict in verdicts)


def _paragraph(verdict: Verdict, language: Language) -> str:
    context = [verdict.ruleset.title[language]]
    if verdict.verdict == "unknown":
        context.append(text("verdict.only_recommended", language))
    elif verdict.provisional:
        context.append(text("verdict.provisional", language))
    word = console.printable(verdict.form.upper())
    answer = f"{word}: {wording.answer(verdict, language)}"
    details = [
        wording.grounds(verdict, language),
        wording.reading(verdict, language),
        wording.reason(verdict, language),
        *wording.advice(verdict, language),
    ]
    details += [
        f"{term('source', site, language)}: {url}"
        for site, _, url in wording.look_up_links(verdict)
    ]
    if console.colours_on():  # by hand, as importing rich would slow every check
        answer = f"\x1b[{_COLOURS[verdict.verdict]}m{answer}\x1b[0m"
    head = f"{answer} ({', '.join(context)})"
    return "\n  ".join([head, *map(console.printable, filter(None, details))]) + "\n"


@cache
def _columns(outcome: Outcome, provisional: bool, language: Language) -> str:
    basis = text(f"verdict.basis_{outcome.basis}", language)
    if provisional:
        basis += f", {text('verdict.provisional', language)}"
    elif outcome.verdict == "unknown":
        basis += f", {text(f'verdict.likely_{outcome.likely}', language)}"
    return f"{text(f'verdict.{outcome.verdict}', language)}\t{outcome.rule}\t{basis}"
