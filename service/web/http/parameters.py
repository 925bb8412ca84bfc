"""The parameters that the API's routes about words have in common."""

from collections.abc import Mapping, Sequence

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from rules.words import Ruleset, deciding
from service.web.http.request import WebRequest

_ON = ("1", "true", "yes", "on")
_OFF = ("", "0", "false", "no", "off")


def refuse_unknown(request: WebRequest, known: Sequence[str]) -> None:
    """A misspelt parameter would change the answer without a word of warning."""
    for name in request.query:
        if name not in known:
            raise SlovoError("find.unknown_parameter", name=quoted(name), known=", ".join(known))


def is_on(asked: Mapping[str, str], name: str) -> bool:
    value = asked.get(name, "")
    if value.lower() not in (*_ON, *_OFF):
        raise SlovoError("toolkit.bad_switch", name=name, value=quoted(value))
    return value.lower() in _ON


def asked_ruleset(request: WebRequest, name: str, *, decide: bool) -> Ruleset:
    """It may read a club's file, so keep it off the event loop."""
    rules = request.state.rules(name)
    # The decider's own object is the same at each request, which lets `deciding` keep its answer.
    return (
        deciding(request.judge.decider(rules).ruleset) if decide else request.judge.ruleset(rules)
    )
