"""A look-up that failed, as one line under the verdict: the cause, and links to try by hand."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lexicon.support.messages import Language, Message, text
from rules.words import Verdict
from scrapers.sites import DICTIONARY_SITES, SSJC
from service.judge.wording import look_up_links

TROUBLES = ("scrape.online_trouble", "scrape.online_trouble_second", "scrape.online_forbidden")
_CAUSES = {
    "scrape.refused": "failed_refused",
    "scrape.unrecognised": "failed_unread",
    "scrape.online_forbidden": "failed_forbidden",
}


class FailedLookUp(NamedTuple):
    cause: str
    links: dict[str, str]  # by their text
    headword: str  # as SSJČ spells it, if that is among the sites that failed


def as_query(troubles: Iterable[Message]) -> str:
    """For the verdict's address: the first cause, then the sites. It names no word."""
    causes: list[str] = []
    sites: list[str] = []
    for trouble in troubles:
        cause = trouble.params.get("cause", trouble)
        causes.append(_CAUSES.get(cause.key if isinstance(cause, Message) else "", "failed"))
        sites += (s.id for s in DICTIONARY_SITES.values() if s.name == trouble.params["site"])
    return ".".join([*causes[:1], *dict.fromkeys(sites)])


def from_query(query: str, verdicts: Sequence[Verdict], language: Language) -> FailedLookUp | None:
    """Its links are for the first of the `verdicts` that still has a headword to look up."""
    cause, *sites = query.split(".")
    if cause not in ("failed", *_CAUSES.values()):
        return None
    links: dict[str, str] = {}
    headword = ""
    for site, word, url in (link for verdict in verdicts for link in _links(verdict)):
        if site in sites:
            links.setdefault(DICTIONARY_SITES[site].name, url)
        if site in sites and site == SSJC.id and not headword:
            headword = word
            links[text("pasting.second", language)] = SSJC.second_url(word)
    return FailedLookUp(text(f"pasting.{cause}", language), links, headword)


def _links(verdict: Verdict) -> list[tuple[str, str, str]]:
    """Where we only guess its headword, the word itself is the best thing to search for."""
    if verdict.matches or verdict.verdict != "unknown":
        return look_up_links(verdict)
    word = verdict.form
    return [(site.id, word, site.search_url(word)) for site in DICTIONARY_SITES.values()]
