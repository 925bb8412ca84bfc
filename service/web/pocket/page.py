"""Putting the page together: its markup, styles, script and tables."""

import base64
import gzip
import json
import re
from collections.abc import Mapping
from datetime import datetime
from functools import cache
from itertools import chain
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from lexicon.alphabet import LETTERS, accent_variants
from lexicon.edition.lexeme_file import Profile
from lexicon.misspellings import TWO_SLIPS_FROM, slips
from lexicon.support.messages import Language, area_texts, text
from lexicon.support.resources import table
from rules.words import Decider, evidence
from rules.words.decider import ADVISED_LENGTH
from service.judge import Judge
from service.web.http.fields import MAX_WORD
from service.web.judge.play import MAX_WORDS, PUNCTUATION
from service.web.pocket.answers import Answers
from service.web.pocket.list_evidence import pack_evidence, recovered_stems
from service.web.pocket.numbering import Numbering
from service.web.pocket.words import pack_words

_WEB = Path(__file__).parents[1]
_STYLES = ("base.css", "components.css", "judge.css")
_SCRIPTS = ("page.js", *(f"pocket/{name}.js" for name in ("words", "judge", "view", "main")))
_MESSAGES = {
    "judge": "",
    "pocket": "",
    "verdict": "correctly|diacritics",
    "web": "many_words",
}


def pocket_page(
    judge: Judge,
    deciders: Mapping[str, Decider],
    language: Language,
    tables: str,
    *,
    served: str = "",
) -> str:
    """`deciders` are by the name that the page knows them under. `served` is the query string of a
    page that the server hands out."""
    environment = Environment(loader=FileSystemLoader(_WEB / "templates"), autoescape=True)
    environment.globals["t"] = lambda key, **params: text(key, language, **params)
    manifest, now = table("sources"), datetime.now()
    return environment.get_template("pocket/page.html").render(
        language=language,
        served=served,
        deciders=deciders,
        made=f"{now.day}. {now.month}. {now:%Y %H:%M}"
        if language == "cs"
        else f"{now:%Y-%m-%d %H:%M}",
        sources=[
            source | {"terms": manifest.get(source["id"], {}).get("terms", {}).get(language, "")}
            for source in judge.edition.sources()
            if source["licence"]
        ],
        credits={each["en"]: each[language] for each in area_texts("credits").values()},
        texts={
            f"{area}.{name}": texts[language]
            for area, wanted in _MESSAGES.items()
            for name, texts in area_texts(area).items()
            if re.match(wanted, name)
        },
        style="".join(map(static, _STYLES)),
        script=script(),
        tables=tables,
        icon=static("icon.svg"),
        most_words=MAX_WORDS,
        longest_word=MAX_WORD,
        punctuation=PUNCTUATION,
    )


@cache
def script() -> str:
    """The modules as one, since a saved file can import nothing."""
    return re.sub(r"(?m)^import .*\n", "", "".join(map(static, _SCRIPTS)))


def pack_tables(deciders: Mapping[str, Decider], language: Language) -> str:
    """All that the page looks up, as compressed JSON. It takes some seconds a ruleset."""
    profiles, texts = Numbering[Profile](), Numbering[str]()
    first = next(iter(deciders.values()))  # words and glosses are alike under every ruleset
    words = pack_words(chain(first.stems(), recovered_stems(deciders.values())), profiles)
    # These add to the profiles, so they come before any ruleset's answers.
    by_lists = {name: pack_evidence(d, language, profiles, texts) for name, d in deciders.items()}
    rulesets = {
        name: Answers(decider, language, texts).pack(profiles) | by_lists[name]
        for name, decider in deciders.items()
    }
    kinds, faults = evidence.kinds(), table("misspellings")["impossible"]
    spelling = {
        "slips": slips(),
        "impossible": [(fault["wrong"], fault[language]) for fault in faults],
        "sentences": {
            kind: kinds[kind].sentence(language)
            for kind in (evidence.MISSPELLING, evidence.IMPOSSIBLE)
        },
        "twoSlipsFrom": TWO_SLIPS_FROM,
        "longest": ADVISED_LENGTH,
        "accents": {letter: accent_variants(letter) for letter in LETTERS},
    }
    tables = {
        "words": words,
        "rulesets": rulesets,
        "texts": list(texts),
        "spelling": spelling,
        "glosses": first.all_glosses(),
    }
    content = json.dumps(tables, ensure_ascii=False, separators=(",", ":")).encode()
    return base64.b64encode(gzip.compress(content, 8)).decode()


def static(name: str) -> str:
    return (_WEB / "static" / name).read_text("utf-8")
