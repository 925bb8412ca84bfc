"""Verdicts as the terminal shows them: a paragraph, a line or a line of JSON for each."""

import re
from collections.abc import Sequence
from functools import lru_cache

from lexicon.describe import term
from lexicon.edition.volume import Profile
from lexicon.messages import Language, text
from lexicon.outcomes import Outcome
from rules.words import Ruleset
from service.cli import console
from service.judge import Verdict, wording

_COLOURS = {"valid": "1;32", "invalid": "1;31", "unknown": "1;33"}


def as_json(verdicts: Sequence[Verdict], language: Language) -> str:
    return "".join([_json_line(verdict, language) for verdict in verdicts])


def _json_line(verdict: Verdict, language: Language) -> str:
    word, _, outcome, ruleset, edition, matches, *particulars = verdict
    if any(particulars) or outcome.verdict == "unknown":
        return console.to_json(verdict.to_dict(language)) + "\n"
    # Words that differ only in their spelling and headwords share the rest of their line.
    profiles = tuple(profile for _, _, profile in matches)
    length = len(verdict.form) if verdict.awaits_list else 0
    names = [word, *(name for lemma, base, _ in matches for name in (lemma, base))]
    template = _json_template(outcome, ruleset, edition, profiles, length, language)
    return template.format(*map(console.to_json, names))


@lru_cache(maxsize=4_000)
def _json_template(
    outcome: Outcome,
    ruleset: Ruleset,
    edition: str,
    profiles: tuple[Profile, ...],
    length: int,
    language: Language,
) -> str:
    """A line with {0} for the word, then a field for each lemma and each base."""
    matches = [(f"\0{2 * n + 1}", f"\0{2 * n + 2}", profile) for n, profile in enumerate(profiles)]
    model = Verdict("\0" + "0", "x" * length, outcome, ruleset, edition, matches)
    line = console.to_json(model.to_dict(language)).replace("{", "{{").replace("}", "}}")
    return re.sub(r'"\\u0000(\d+)"', r"{\1}", line) + "\n"


def as_lines(verdicts: Sequence[Verdict], language: Language) -> str:
    """Tab-separated: the word, verdict, rule, authority and headword, then any advice."""
    words, _, outcomes, _, _, matches, *particulars = zip(*verdicts, strict=True)
    if not "".join(words).isprintable():
        words = tuple(map(console.printable, words))
    columns = {outcome: _columns(outcome, language) for outcome in set(outcomes)}
    lemmas = [
        found[0][0] if len(found) == 1 else verdict.lemma if found else ""
        for found, verdict in zip(matches, verdicts, strict=True)
    ]
    lines = list(
        map("\t".join, zip(words, map(columns.__getitem__, outcomes), lemmas, strict=True))
    )
    if any(map(any, particulars)):
        for place, verdict in enumerate(verdicts):
            if verdict.guesses or verdict.spellings or verdict.notes:
                lines[place] += "\t" + " ".join(wording.advice(verdict, language))
    return "\n".join(lines) + "\n"


def as_paragraphs(verdicts: Sequence[Verdict], language: Language) -> str:
    return "".join(_paragraph(verdict, language) for verdict in verdicts)


def _paragraph(verdict: Verdict, language: Language) -> str:
    context = [verdict.ruleset.title[language]]
    if verdict.provisional and verdict.verdict != "unknown":
        context.append(text("verdict.provisional", language))
    word = console.printable(verdict.form.upper())
    answer = f"{word}: {text(f'verdict.{verdict.verdict}', language)}"
    details = [
        wording.reading(verdict, language),
        wording.reason(verdict, language),
        *wording.advice(verdict, language),
    ]
    details += [f"{term('source', site, language)}: {url}" for site, url in verdict.links.items()]
    head = f"{console.paint(answer, _COLOURS[verdict.verdict])} ({', '.join(context)})"
    return "\n  ".join([head, *map(console.printable, filter(None, details))]) + "\n"


def _columns(outcome: Outcome, language: Language) -> str:
    basis = text(f"verdict.basis_{outcome.basis}", language)
    if outcome.basis == "open-data" and outcome.verdict != "unknown":
        basis += f", {text('verdict.provisional', language)}"
    return f"{text(f'verdict.{outcome.verdict}', language)}\t{outcome.rule}\t{basis}"
