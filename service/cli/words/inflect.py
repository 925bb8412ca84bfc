"""`slovo inflect`: a headword's forms, and which rulesets admit each."""

import sys
from collections.abc import Iterable, Sequence
from typing import Annotated, TypeVar, get_args

import typer

from lexicon.describe import describe_class, describe_features, term
from lexicon.features import Features, Gender, WordClass
from lexicon.lexemes import Tag
from rules.words import STORED
from service.cli.help.usage import unknown_value
from service.cli.terminal import console
from service.cli.terminal.home import open_judge, open_ruleset
from service.cli.terminal.options import Rules
from service.judge.paradigms import JudgedParadigm, Line, Standing, find_headword, judged_paradigms

_CLASSES: tuple[WordClass, ...] = get_args(WordClass)[:10]
_GENDERS: tuple[Gender, ...] = get_args(Gender)[1:]
_Value = TypeVar("_Value", bound=str)


def command(
    headword: Annotated[str, typer.Argument(metavar="HEADWORD", show_default=False)],
    pos: Annotated[
        str, typer.Option(metavar="P", help=f"The word class: {', '.join(_CLASSES)}.")
    ] = "",
    gender: Annotated[
        str,
        typer.Option(metavar="G", help="A noun's gender: ma (pán), mi (hrad), f or n."),
    ] = "",
    rules: Rules = "",
    derived: Annotated[
        bool, typer.Option("--derived", help="Inflect derived words too, such as otcův.")
    ] = False,
) -> None:
    """Show a headword's forms, and which rulesets admit each.

    Prints a form a line, then a tab and its description. A headword that no source has is
    inflected like words that end alike; give --pos and --gender for the best result.
    """
    word_class = _one_of(pos, _CLASSES, "--pos")
    noun_gender = _one_of(gender, _GENDERS, "--gender") or ""
    rulesets = [open_ruleset(name) for name in ([rules] if rules else STORED)]
    judge = open_judge()
    found = find_headword(judge, headword, word_class, noun_gender)
    for note in found.notes:
        console.report(note)
    shown = found.lexemes + found.derived if derived else found.lexemes
    for paradigm in judged_paradigms(judge, shown, rulesets, found.supposed):
        _print_paradigm(paradigm, found.supposed)
    if found.derived and not derived:
        console.warn("inflect.derived")
        for paradigm in judged_paradigms(judge, found.derived, rulesets, found.supposed):
            head = paradigm.lines[0]
            kind = term("derivation", paradigm.lexeme.traits.derivation, console.language())
            print(f"{head.form}\t{kind} | {_standings(head.standings, found.supposed)}")


def _one_of(typed: str, known: Sequence[_Value], option: str) -> _Value | None:
    chosen = next((value for value in known if value == typed), None)
    if typed and not chosen:
        raise unknown_value(option, typed, known)
    return chosen


def _print_paradigm(paradigm: JudgedParadigm, supposed: bool) -> None:
    language, lexeme = console.language(), paradigm.lexeme
    about = [describe_class(Features(lexeme.word_class, lexeme.gender), language)]
    if lexeme.traits.derivation:
        kind = term("derivation", lexeme.traits.derivation, language)
        about.append(console.words("inflect.from", kind=kind, base=lexeme.base))
    about += [", ".join(term("label", label, language) for label in sorted(lexeme.traits.labels))]
    about += [", ".join(term("source", source, language) for source in paradigm.sources)]
    print(f"{lexeme.lemma} ({'; '.join(filter(None, about))})", file=sys.stderr)
    for line in paradigm.lines:
        print(f"{line.form}\t{_description(line)} | {_standings(line.standings, supposed)}")
    sys.stdout.flush()


def _description(line: Line) -> str:
    language = console.language()
    notes = sorted({term("label", label, language) for tag in line.tags for label in tag.labels})
    if all(tag.strength == "doubtful" for tag in line.tags):
        notes.append(term("strength", "doubtful", language))
    return "; ".join(_places(line.tags)) + (f" ({', '.join(notes)})" if notes else "")


def _places(tags: Iterable[Tag]) -> list[str]:
    """Where a form stands in its paradigm. Places that differ only in gender are told as one."""
    language = console.language()
    genders: dict[Features, dict[Gender, None]] = {}
    for features, _, _ in tags:
        named = "" if features.word_class == "noun" else features.gender
        genders.setdefault(features._replace(gender=""), {})[named] = None
    places = []
    for features, its_own in genders.items():
        place = describe_features(features, language) or describe_class(features, language)
        names = [console.words(f"inflect.{gender}") for gender in _GENDERS if gender in its_own]
        places.append(f"{place} ({', '.join(names)})" if 0 < len(names) < len(_GENDERS) else place)
    return places


def _standings(standings: Sequence[Standing], supposed: bool) -> str:
    groups: dict[tuple[str, str], list[str]] = {}
    for ruleset, verdict, through in sorted(standings, key=lambda each: each.verdict != "valid"):
        if verdict != "invalid":
            groups.setdefault((verdict, through), []).append(ruleset)
    parts = []
    for (answer, through), rulesets in groups.items():
        key = "through" if through else "would" if supposed and answer == "valid" else answer
        parts.append(console.words(f"inflect.{key}", rulesets=", ".join(rulesets), lemma=through))
    return "; ".join(parts) or console.words("inflect.invalid")
