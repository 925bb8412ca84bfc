"""Checking words at the terminal. It loads at every check, so it imports little."""

import gc
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Literal

from lexicon.support.batches import batches
from lexicon.support.errors import SlovoError
from lexicon.support.messages import AtTerminal
from rules.words import DEFAULT, Verdict
from service.cli.terminal import console
from service.cli.terminal.home import open_judge, open_ruleset
from service.cli.words.verdicts import as_lines, as_paragraphs

ADVISED_WORDS = 100  # larger inputs get no guesses and no other spellings


def run_plain(arguments: list[str]) -> int | None:
    """Run a check whose options are written in the usual way. None leaves the rest to Typer."""
    words: list[str] = []
    options: dict[str, str] = {}
    rest = iter(arguments)
    for argument in rest:
        if argument in ("--rules", "--file", "--encoding"):
            options[argument] = next(rest, "")
        elif argument in ("--json", "--decide", "--online"):
            options[argument] = "on"
        elif argument.startswith("-"):
            return None
        else:
            words.append(argument)
    if "" in options.values():
        return None
    return check(
        words,
        options.get("--rules", DEFAULT),
        Path(options["--file"]) if "--file" in options else None,
        as_json="--json" in options,
        decide="--decide" in options,
        online="--online" in options,
        encoding=options.get("--encoding"),
    )


def check(
    words: list[str],
    rules: str,
    file: Path | None,
    *,
    as_json: bool,
    decide: bool,
    online: bool,
    encoding: str | None,
    layout: Literal["first", "all"] | None = None,
    sheet: str = "",
) -> int:
    """Print the verdicts, and give the exit status."""
    stream: Iterator[str] = iter(words)
    if file:
        from lexicon.support.textfile import Decoder  # these two are slow to import
        from service.cli.terminal.word_files import file_words

        stream = chain(words, file_words(file, Decoder(encoding), layout, sheet))
    elif not words:
        raise SlovoError("cli.no_words")
    ruleset = open_ruleset(rules, decide=decide)
    first = list(islice(stream, ADVISED_WORDS + 1))
    if not first:
        console.warn("cli.empty_file", path=file)
        return 0
    if online and len(first) > ADVISED_WORDS:
        raise SlovoError("cli.online_limit", limit=ADVISED_WORDS)
    judge = open_judge()
    judged: Iterable[Verdict]
    if online:
        from service.dictionaries.online import check_online

        judged = map(_with_remedies, check_online(judge, first, ruleset))
    elif len(first) > ADVISED_WORDS:
        gc.set_threshold(1_000_000)  # verdicts hold no cycles, so collecting only costs time
        judged = judge.check_many(chain(first, stream), ruleset)
    else:
        judged = [judge.check(word, ruleset) for word in first]
    return _print(judged, as_json=as_json, in_lines=bool(file))


def _with_remedies(verdict: Verdict) -> Verdict:
    return verdict._replace(notes=tuple(map(AtTerminal, verdict.notes)))


def _print(judged: Iterable[Verdict], *, as_json: bool, in_lines: bool) -> int:
    render: Callable[[Sequence[Verdict]], str | bytes]
    if as_json:
        from service.cli.words.json_lines import JsonLines  # slow to import

        render = JsonLines(console.language()).render
    else:
        render = partial(as_lines if in_lines else as_paragraphs, language=console.language())
    all_valid = True
    for batch in batches(judged, 1_000):
        if isinstance(content := render(batch), bytes):
            sys.stdout.buffer.write(content)
        else:
            sys.stdout.write(content)
        all_valid &= all(verdict.verdict == "valid" for verdict in batch)
    return int(not all_valid)
