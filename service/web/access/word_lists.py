"""Who may have lists of words: the finder, the tables of words and the sheet of short words."""

from service.web.http.errors import SignInError
from service.web.http.request import WebRequest


def require_word_lists(request: WebRequest) -> None:
    """Every page that hands out a list asks here first."""
    if not request.member and (cause := request.state.why_lists_are_closed()):
        raise SignInError(cause)
