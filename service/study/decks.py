"""What a deck is: a kind of card, a ruleset, and where its words come from."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from lexicon.describe import term
from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from lexicon.support.messages import Language, text
from service.finder import Query

Kind = Literal["anagrams", "hooks", "verdict"]
KINDS: tuple[Kind, ...] = get_args(Kind)

SEARCH, OWN = "search", "own"
# Each ready deck, with the kind of card that suits it best.
READY: dict[str, Kind] = {
    "two": "verdict",
    "three": "anagrams",
    "rare": "anagrams",
    "bingos": "anagrams",
    "changes": "verdict",
}
_TITLED = {"rack": "from", "word_class": "pos"}  # the finder's texts for these fields


class Deck(NamedTuple):
    source: str  # the name of a ready deck, SEARCH or OWN
    kind: Kind
    rules: str  # a name, or from the terminal a file's absolute path
    common: bool = False  # only words in common use are asked for
    query: Query = Query()  # of SEARCH
    words: tuple[str, ...] = ()  # of OWN

    @property
    def ruleset(self) -> str | Path:
        return Path(self.rules) if Path(self.rules).is_absolute() else self.rules

    def title(self, language: Language) -> str:
        if self.source != SEARCH:
            return text(f"study.deck_{self.source}", language)
        asked = {name: value for name, value in _changed(self.query).items() if name != "order"}
        if word_class := self.query.word_class:
            asked["word_class"] = term("word_class", word_class.strip().lower(), language)
        parts = (
            f"{text(f'find.{_TITLED.get(name, name)}', language)} {value}"
            for name, value in asked.items()
            if isinstance(value, str)
        )
        return text("study.deck_search", language, search=", ".join(parts))

    def to_json(self) -> str:
        return json.dumps(self._asdict() | {"query": _changed(self.query)}, ensure_ascii=False)


@lru_cache(maxsize=256)
def deck_from(definition: str) -> Deck:
    fields = json.loads(definition)
    return Deck(**fields | {"query": Query(**fields["query"]), "words": tuple(fields["words"])})


def checked_deck(source: str, kind: str, rules: str, query: Query) -> Deck:
    """From what a user chose. With no `source` it is the search, with no `kind` the usual one."""
    if source and source not in READY:
        raise SlovoError("study.unknown_deck", name=quoted(source), known=", ".join(READY))
    if source and not query.is_empty:
        raise SlovoError("study.deck_and_search")
    if not source and query.is_empty:
        raise SlovoError("find.no_question")
    for known in KINDS:
        if known == (kind or READY.get(source, "anagrams")):
            search = Query() if source else query._replace(common=False)
            return Deck(source or SEARCH, known, rules, query.common, search)
    raise SlovoError("study.unknown_kind", name=quoted(kind), known=", ".join(KINDS))


def _changed(query: Query) -> dict[str, object]:
    defaults = Query._field_defaults
    return {name: value for name, value in query._asdict().items() if value != defaults[name]}
