"""Where the sites are. Every check loads this module, so it imports next to nothing."""

import os
from urllib.parse import urlencode, urlsplit

NAMES = {"ssjc": "SSJČ", "prirucka": "Příručka", "cas": "ČAS"}
_ADDRESSES = {
    "ssjc": "https://ssjc.ujc.cas.cz/",
    "prirucka": "https://prirucka.ujc.cas.cz/",
    "cas": "https://scrabble.hrejsi.cz/",
}


def base_url(site: str) -> str:
    """From SLOVO_SSJC_URL, SLOVO_PRIRUCKA_URL or SLOVO_CAS_URL, else the public site."""
    configured = os.environ.get(f"SLOVO_{site.upper()}_URL", "").strip()
    return (configured or _ADDRESSES[site]).rstrip("/") + "/"


def search_url(site: str, word: str) -> str:
    """What the search box of SSJČ or Příručka opens."""
    if site == "ssjc":
        query = urlencode({"heslo": word, "where": "hesla", "hsubstr": "no"})
        return f"{base_url(site)}search.php?{query}"
    return f"{base_url(site)}?{urlencode({'slovo': word})}"


def lookup_links(word: str) -> dict[str, str]:
    """Where a person can look the word up, by site."""
    return {site: search_url(site, word) for site in ("ssjc", "prirucka")}


def is_public(site: str) -> bool:
    return urlsplit(base_url(site)).hostname == urlsplit(_ADDRESSES[site]).hostname
