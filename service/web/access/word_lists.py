"""Who may have lists of words, and how much of an imported list a visitor may see."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from rules.words import Decider
from rules.words.lists import ClosedList
from service.stores.sources.lists import ClosedLists
from service.web.access.allowance import Allowance
from service.web.access.host import is_host_or_member
from service.web.access.rate import network_of
from service.web.http.errors import SignInError
from service.web.http.request import WebRequest, blocking
from service.web.http.state import ServerState


def require_word_lists(request: WebRequest) -> None:
    """Every page that hands out a list asks here first."""
    if not request.member and (cause := request.state.why_lists_are_closed()):
        raise SignInError(cause)


async def spend_allowance(request: WebRequest, decider: Decider, words: Iterable[str]) -> None:
    """Call it with the lower-case words that are about to be shown. A check never calls it.

    Only words of a closed list count. Past a visitor's allowance it raises AllowanceError.
    """
    if decider.listed_lengths and not is_host_or_member(request):
        listed = await blocking(_listed, request.home, decider, set(words))
        _allowance(request.state).spend(network_of(request.address), listed)


@cache
def _allowance(state: ServerState) -> Allowance:
    return Allowance()


def _listed(home: Path, decider: Decider, words: set[str]) -> dict[ClosedList, set[str]]:
    store, deciding = ClosedLists(home), decider.lists
    lengths = {
        closed: {n for n in deciding if deciding[n] == closed} for closed in deciding.values()
    }
    # Under `decide`, another game's list makes words valid too.
    admitting = decider.listed_lengths if decider.ruleset.decide else decider.admitting_lengths
    if lent := admitting - set(deciding):
        lengths = dict.fromkeys(store.all(), lent) | lengths
    return {
        closed: store.holds(closed.id, (word for word in words if len(word) in its_own))
        for closed, its_own in lengths.items()
    }
