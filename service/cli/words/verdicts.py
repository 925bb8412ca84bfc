"""Verdicts as the terminal shows them: a paragraph or a line for each."""

from collections.abc import Sequence
from functools import cache

from lexicon.describe import term
from lexicon.outcomes import Outcome
from lexicon.support.messages import Language, text
from rules.words import Verdict
from service.cli.terminal import console
from service.judge.definitions import definitions_for
from service.judge.headlines import Headline
from service.judge.wording import WordedVerdict, is_miswritten
from service.stores.home import default_home

_COLOURS = {"valid": "1;32", "invalid": "1;31", "unknown": "1;33"}


def as_lines(verdicts: Sequence[Verdict], language: Language) -> str:
    """Tab-separated: the word, verdict, rule, authority and headword, then any advice and gloss."""
    words, _, _, _, _, matches, *particulars = zip(*verdicts, strict=True)
    if not "".join(words).isprintable():
        words = tuple(map(console.printable, words))
    kinds = verdicts[0].origin.kinds_of(verdicts)  # one of each kind is worded
    columns = {
        kind: _columns(verdict.outcome, Headline.of(verdict), language)
        for kind, verdict in dict(zip(kinds, verdicts, strict=True)).items()
    }
    lemmas = [
        found[0][0] if len(found) == 1 else verdict.lemma if found else ""
        for found, verdict in zip(matches, verdicts, strict=True)
    ]
    lines = list(map("\t".join, zip(words, map(columns.__getitem__, kinds), lemmas, strict=True)))
    if any(map(any, particulars)):
        for place, verdict in enumerate(verdicts):
            if verdict.advised and is_miswritten(verdict):
                lines[place] += "\t" + WordedVerdict(verdict, language).grounds
            elif verdict.guesses or verdict.spellings or verdict.notes:
                lines[place] += "\t" + " ".join(WordedVerdict(verdict, language).advice)
    if glosses := verdicts[0].origin.glosses([verdict.form for verdict in verdicts]):
        for place, verdict in enumerate(verdicts):
            if verdict.form in glosses:
                lines[place] += "\t" + text("verdict.gloss", language, gloss=glosses[verdict.form])
    return "\n".join(lines) + "\n"


def as_paragraphs(verdicts: Sequence[Verdict], language: Language) -> str:
    return "".join(_paragraph(verdict, language) for verdict in verdicts)


def _paragraph(verdict: Verdict, language: Language) -> str:
    worded = WordedVerdict(verdict, language)
    context = [verdict.ruleset.title[language]]
    if verdict.verdict == "unknown":
        context.append(text("verdict.only_recommended", language))
    if worded.headline.marked:
        context.append(text("verdict.provisional", language))
    word = console.printable(verdict.form.upper())
    answer = f"{word}: {worded.answer}"
    details = [*worded.lines, *definitions_for(default_home(), verdict, language)]
    details += [f"{term('source', site, language)}: {url}" for site, _, url in worded.addresses]
    if console.colours_on():  # by hand, as importing rich would slow every check
        answer = f"\x1b[{_COLOURS[verdict.verdict]}m{answer}\x1b[0m"
    head = f"{answer} ({', '.join(context)})"
    return "\n  ".join([head, *map(console.printable, details)]) + "\n"


@cache
def _columns(outcome: Outcome, headline: Headline, language: Language) -> str:
    basis = text(f"verdict.basis_{outcome.basis}", language)
    if headline.marked:
        basis += f", {text('verdict.provisional', language)}"
    elif outcome.verdict == "unknown":
        basis += f", {text(f'verdict.{headline.answer}', language)}"
    return f"{text(f'verdict.{outcome.verdict}', language)}\t{outcome.rule}\t{basis}"
