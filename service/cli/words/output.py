"""What `slovo check` prints for a batch of verdicts."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from lexicon.support.messages import Language
from rules.words import Verdict
from service.cli.words import verdicts

Style = Literal["json", "lines", "paragraphs"]


class Worded(NamedTuple):
    content: str | bytes
    all_valid: bool

    def write(self) -> None:
        if isinstance(self.content, bytes):
            sys.stdout.buffer.write(self.content)
        else:
            sys.stdout.write(self.content)


class Output:
    """For the verdicts of one decider."""

    def __init__(self, style: Style, language: Language) -> None:
        self._render: Callable[[Sequence[Verdict]], str | bytes]
        if style == "json":
            from service.cli.words.json_lines import JsonLines  # slow to import

            self._render = JsonLines(language).render
        else:
            as_text = verdicts.as_lines if style == "lines" else verdicts.as_paragraphs
            self._render = partial(as_text, language=language)

    def worded(self, batch: Sequence[Verdict]) -> Worded:
        return Worded(self._render(batch), all(each.verdict == "valid" for each in batch))
