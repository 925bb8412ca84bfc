"""`slovo study`."""

from pathlib import Path
from typing import Annotated

import typer

from lexicon.support.errors import SlovoError
from rules.words import DEFAULT
from service.cli.terminal import console, search
from service.cli.terminal.confirming import Yes
from service.cli.terminal.home import member_name, open_judge, rules_to_keep
from service.cli.terminal.options import Rules


def command(
    deck: Annotated[
        str,
        typer.Argument(
            metavar="[DECK]", help="two, three, rare, bingos, changes, or your deck's number."
        ),
    ] = "",
    kind: Annotated[
        str, typer.Option(metavar="anagrams|hooks|verdict", help="The kind of card in a new deck.")
    ] = "",
    anagram: search.Anagram = "",
    rack: search.Rack = "",
    pattern: search.Pattern = "",
    length: search.Length = "",
    pos: search.Pos = "",
    front_hook: search.FrontHook = "",
    back_hook: search.BackHook = "",
    sort: search.Sort = "probability",
    common: search.Common = False,
    rules: Rules = DEFAULT,
    cards: Annotated[int, typer.Option(min=1, metavar="N", help="Ask N cards at most.")] = 10,
    name: Annotated[
        str, typer.Option(metavar="LEARNER", help="Who is learning. By default, your login name.")
    ] = "",
    progress: Annotated[
        bool, typer.Option("--progress", help="Only show what is due and what has been learnt.")
    ] = False,
    delete: Annotated[
        bool, typer.Option("--delete", help="Delete the deck of that number, or else the learner.")
    ] = False,
    delete_idle: Annotated[
        int | None,
        typer.Option(
            min=1, metavar="DAYS", help="Delete all learners idle for so long, on the pages too."
        ),
    ] = None,
    yes: Yes = False,
) -> None:
    """Learn words with quizzes: anagrams, hooks, and "does it count?".

    Name a ready deck, or make one of a search with the options of slovo find. With neither, it
    goes on with the deck that has most cards due.

    Example: slovo study --length 4 --common --kind hooks
    """
    # Only here, as NumPy would slow `slovo --help`.
    from service.cli.study import learners, quiz
    from service.finder import Finder, Query
    from service.study.decks import checked_deck
    from service.study.study import Study

    query = Query(anagram, rack, pattern, length, pos, front_hook, back_hook, sort, common)
    has_terms = bool(kind) or common or not query.is_empty or rules != DEFAULT
    if has_terms and (delete or deck.isdecimal()):
        raise SlovoError("study.deck_is_made")
    if delete_idle:
        return learners.delete_idle(delete_idle, yes=yes)
    if delete:
        return learners.delete(member_name(name), deck, yes=yes)
    judge = open_judge()
    study = Study(judge, Finder(judge, console.report))
    if progress:
        return learners.print_progress(study, learners.existing(member_name(name)))
    id = learners.deck_number(deck) if deck.isdecimal() else None
    learner = study.terminal_learner(member_name(name))
    if not (deck or has_terms):
        id = learners.most_due(study, learner)
    if id is None:
        kept = rules_to_keep(rules)
        rules = str(kept.resolve()) if isinstance(kept, Path) else kept
        source = deck or ("two" if query.is_empty else "")
        id = study.add_deck(learner, checked_deck(source, kind, rules, query))
    return quiz.run_quiz(study, learner, id, cards)
