"""`slovo inflect`: a headword's forms, and which rulesets admit each."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from lexicon.describe import describe_class, term
from lexicon.features import Features
from rules.words import STORED
from service.cli.help.usage import unknown_value
from service.cli.terminal import console
from service.cli.terminal.home import open_judge, open_ruleset
from service.cli.terminal.options import Decide, Rules
from service.judge.inflecting import CLASSES, GENDERS, InflectedForm, inflect_headword
from service.judge.paradigms import JudgedParadigm, Standing


def command(
    headword: Annotated[str, typer.Argument(metavar="HEADWORD", show_default=False)],
    pos: Annotated[
        str, typer.Option(metavar="P", help=f"The word class: {', '.join(CLASSES)}.")
    ] = "",
    gender: Annotated[
        str,
        typer.Option(metavar="G", help="A noun's gender: ma (pán), mi (hrad), f or n."),
    ] = "",
    rules: Rules = "",
    decide: Decide = False,
    derived: Annotated[
        bool, typer.Option("--derived", help="Inflect derived words too, such as otcův.")
    ] = False,
) -> None:
    """Show a headword's forms, and which rulesets admit each.

    Prints a form a line, then a tab and its description. A headword that no source has is
    inflected like words that end alike; give --pos and --gender for the best result.
    """
    for option, typed, known in (("--pos", pos, CLASSES), ("--gender", gender, GENDERS)):
        if typed and typed not in known:
            raise unknown_value(option, typed, known)
    rulesets = [open_ruleset(name, decide=decide) for name in ([rules] if rules else STORED)]
    inflection = inflect_headword(open_judge(), headword, rulesets, pos, gender, derived=derived)
    language = console.language()
    for note in inflection.notes:
        console.report(note)
    for paradigm in inflection.paradigms:
        _print_heading(paradigm)
        _print_forms(inflection.forms_of(paradigm, language))
    if inflection.only_named:
        console.warn("inflect.derived")
        _print_forms(inflection.named_forms(language))


def _print_heading(paradigm: JudgedParadigm) -> None:
    language, lexeme = console.language(), paradigm.lexeme
    about = [describe_class(Features(lexeme.word_class, lexeme.gender), language)]
    if lexeme.traits.derivation:
        kind = term("derivation", lexeme.traits.derivation, language)
        about.append(console.words("inflect.from", kind=kind, base=lexeme.base))
    about += [", ".join(term("label", label, language) for label in sorted(lexeme.traits.labels))]
    about += [", ".join(term("source", source, language) for source in paradigm.sources)]
    print(f"{lexeme.lemma} ({'; '.join(filter(None, about))})", file=sys.stderr)


def _print_forms(forms: Sequence[InflectedForm]) -> None:
    for each in forms:
        print(f"{each.form}\t{each.description} | {_standings(each.standings, each.supposed)}")
    sys.stdout.flush()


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
