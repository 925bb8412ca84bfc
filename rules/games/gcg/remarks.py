"""What can be said of a line of a record."""

from typing import NamedTuple

from lexicon.support.messages import Language, Message
from rules.games.referee import Json, MalformedError, RefusalError


class Remark(NamedTuple):
    line: int
    kind: str  # score, total, illegal, word; or note, which does not make the record wrong
    message: Message

    def to_dict(self, language: Language) -> Json:
        return {"line": self.line, "kind": self.kind, "message": self.message.text(language)}


def refused(line: int, error: MalformedError | RefusalError) -> Remark:
    return Remark(
        line, "illegal", error.cited if isinstance(error, RefusalError) else error.message
    )
