"""A quiz at the prompt."""

import sys
from contextlib import suppress

from lexicon.support.errors import SlovoError
from service.cli.terminal import console
from service.cli.terminal.confirming import is_yes
from service.stores.learners import Learner
from service.study.cards import Card, Reply, Result, SlipError
from service.study.study import CardGoneError, Study, Turn
from service.study.wording import heading_of, outlook, task_of, worded_answers

_GIVE_UP = "?"
_NO = ("n", "no", "ne")


def run_quiz(study: Study, learner: Learner, id: int, most: int) -> None:
    """Until `most` cards are answered, none is left, or the input ends."""
    with suppress(ImportError):  # Windows has no readline, and edits lines by itself
        import readline  # noqa: F401
    language = console.language()
    print(f"{id}: {console.printable(study.deck(learner, id).title(language))}")
    console.say("study.prompt_hint")
    done = right = 0
    with suppress(EOFError, KeyboardInterrupt):
        while done < most and (turn := study.next_turn(learner, id)):
            print(f"\n{done + 1}. {task_of(turn.card, language, common=turn.deck.common)}")
            gap = " " if turn.card.kind == "anagrams" else ""
            print(f"   {gap.join(turn.card.tiles).upper()}")
            try:
                right += _answered(study, learner, id, turn).is_right
                done += 1
            except CardGoneError as error:
                console.report(error.message)
    print()
    if done:
        console.say("study.score", right=right, done=done)
    print(outlook(study.progress(learner, id), language))


def _answered(study: Study, learner: Learner, id: int, shown: Turn) -> Result:
    so_far = Reply()
    while True:
        reply = _read_reply(shown.card, so_far)
        turn = study.turn(learner, id, shown.card.question, shown.answered)
        try:
            result = study.answer(learner, id, turn, reply)
        except SlipError as error:
            sys.stdout.flush()
            console.report(error.message)
            continue
        _print_result(turn.card, result)
        if not result.is_open:
            return result
        so_far = reply


def _read_reply(card: Card, so_far: Reply) -> Reply:
    """What is typed is added to an answer that was left open."""
    if card.kind == "verdict":
        line = _line("yes_or_no")
        counts = True if is_yes(line) else False if line.lower() in _NO else None
        return Reply(counts=counts, gave_up=line == _GIVE_UP)
    if (line := _line("field_words" if card.kind == "anagrams" else "field_front")) == _GIVE_UP:
        return so_far._replace(gave_up=True)
    if card.kind == "anagrams":
        return Reply(words=f"{so_far.words} {line}")
    back = _line("field_back")
    return Reply(
        front=f"{so_far.front} {line}", back=f"{so_far.back} {back}", gave_up=back == _GIVE_UP
    )


def _line(prompt: str) -> str:
    try:
        return input(f"{console.words(f'study.{prompt}')}> ").strip()
    except UnicodeDecodeError:
        raise SlovoError("games.bad_input", encoding=sys.stdin.encoding) from None


def _print_result(card: Card, result: Result) -> None:
    language = console.language()
    print(heading_of(result, language))
    for answer in worded_answers(card, result, language):
        head = f"{answer.word.upper()}: {answer.label}"
        if answer.provisional:
            head += f" ({console.words('verdict.provisional')})"
        lines = filter(None, (head, answer.reading, answer.rule))
        print("  " + "\n    ".join(map(console.printable, lines)))
