"""A verdict as the terminal shows it: a paragraph, a line or a line of JSON."""

import json
from functools import cache

from lexicon.describe import describe, describe_class, term
from lexicon.messages import Language, text
from lexicon.outcomes import Outcome
from service.cli import console
from service.judge import Verdict, wording

_COLOURS = {"valid": "1;32", "invalid": "1;31", "unknown": "1;33"}


def as_json(verdict: Verdict, language: Language) -> str:
    return json.dumps(verdict.to_dict(language), ensure_ascii=not console.is_utf8()) + "\n"


def as_line(verdict: Verdict, language: Language) -> str:
    """Tab-separated: the word, verdict, rule, authority and headword, then any advice."""
    matches = verdict.matches
    lemma = matches[0][0] if len(matches) == 1 else verdict.lemma
    line = f"{console.printable(verdict.word)}\t{_columns(verdict.outcome, language)}\t{lemma}"
    if verdict.spellings or verdict.guesses or verdict.notes:
        line += "\t" + " ".join(_advice(verdict, language))
    return line + "\n"


def as_paragraph(verdict: Verdict, language: Language) -> str:
    context = [verdict.ruleset.title[language]]
    if verdict.provisional and verdict.verdict != "unknown":
        context.append(text("verdict.provisional", language))
    answer = (
        f"{console.printable(verdict.form.upper())}: {text(f'verdict.{verdict.verdict}', language)}"
    )
    rule = verdict.ruleset.rule(verdict.rule)
    reason = text(
        "verdict.reason",
        language,
        explanation=rule.explanation(language),
        clause=rule.clause if rule.clause != "slovo" else rule.id,
        authority=wording.authority(verdict, language),
    )
    details = [_reading(verdict, language), reason, *_advice(verdict, language)]
    details += [f"{term('source', site, language)}: {url}" for site, url in verdict.links.items()]
    head = f"{console.paint(answer, _COLOURS[verdict.verdict])} ({', '.join(context)})"
    return "\n  ".join([head, *map(console.printable, filter(None, details))]) + "\n"


@cache
def _columns(outcome: Outcome, language: Language) -> str:
    basis = text(f"verdict.basis_{outcome.basis}", language)
    if outcome.basis == "open-data" and outcome.verdict != "unknown":
        basis += f", {text('verdict.provisional', language)}"
    return f"{text(f'verdict.{outcome.verdict}', language)}\t{outcome.rule}\t{basis}"


def _reading(verdict: Verdict, language: Language) -> str:
    """The reading that speaks for the word, and the other headwords that it could be from."""
    if not (judged := verdict.judged()):
        return ""
    reading, outcome = judged[0]
    analysis = reading.analysis
    form = describe(analysis, language).removeprefix(describe_class(analysis.features, language))
    parts = [form.strip(), term("strength", analysis.strength, language)]
    like = (other.lemma for other, its in judged if its.verdict == outcome.verdict)
    if others := [lemma for lemma in dict.fromkeys(like) if lemma != reading.lemma]:
        parts.append(text("verdict.also", language, lemmas=", ".join(others)))
    return f"{wording.headword(reading, language)}: {'; '.join(filter(None, parts))}"


def _advice(verdict: Verdict, language: Language) -> list[str]:
    lines = wording.notes(verdict, language)
    if verdict.spellings:
        lines.append(text("verdict.spellings", language, words=", ".join(verdict.spellings)))
    if look_up := verdict.look_up:
        key = "verdict.look_up_guessed" if verdict.guesses else "verdict.look_up"
        lines.append(text(key, language, words=", ".join(look_up)))
    return lines
