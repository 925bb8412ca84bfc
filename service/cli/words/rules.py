"""`slovo rules`."""

from typing import Annotated

import typer

from lexicon.describe import term
from rules.words import DEFAULT
from service.cli.terminal import console, display
from service.cli.terminal.home import open_ruleset
from service.cli.terminal.options import Rules


def command(
    name: Annotated[str, typer.Argument(metavar="[R]", help="The same as --rules.")] = "",
    rules: Rules = DEFAULT,
) -> None:
    """List a ruleset's clauses, in the order they are tried."""
    ruleset = open_ruleset(name or rules)
    language = console.language()
    print(display.paint(console.printable(f"{ruleset.title[language]} ({ruleset.id})"), "bold"))
    dictionaries = ", ".join(term("source", d, language) for d in sorted(ruleset.dictionaries))
    console.say("cli.rules_tiles", tiles=ruleset.tiles, dictionaries=dictionaries or "-")
    if ruleset.advice:
        console.say("verdict.advice")
    if ruleset.decide:
        console.say("cli.rules_decide")
    if followed := ruleset.lineage[:-1]:
        console.say("cli.rules_inherit", names=", ".join(followed))
    for rule in ruleset.rules:
        effect = console.words(f"cli.effect_{rule.effect}")
        clause = f" [{console.printable(rule.clause)}]" if rule.clause else ""
        print(f"\n{display.paint(rule.id, 'bold')} ({effect}){clause}")
        print(f"  {console.printable(rule.explanation(language))}")
        if rule.words:
            print(f"  {console.printable(', '.join(sorted(rule.words)))}")
