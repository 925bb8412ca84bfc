"""All that the stored pages say of a word."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from scrapers.pages import Listing

State = Literal[
    "queued",  # named on a page; a bulk run will ask for it
    "failed",
    "answered",  # every homonym is in
    "found",  # and nothing more is to be asked
    "unsure",  # not found, but that is not enough to say that it is not there
    "absent",  # what was not found is not there
]
FINISHED: tuple[State, ...] = ("found", "unsure", "absent")
ANSWERED: tuple[State, ...] = ("answered", *FINISHED)


class Answers(NamedTuple):
    listings: tuple[Listing, ...]
    named_by: frozenset[str]  # sites that only mention the word
    states: Mapping[str, State]  # by site

    def of(self, source: str) -> list[Listing]:
        return [listing for listing in self.listings if listing.entry.source == source]

    def is_whole(self, listing: Listing) -> bool:
        """Whether we hold all that the listing's dictionary has under this headword."""
        source = listing.entry.source
        return not listing.partial or self.states.get(source) in ANSWERED
