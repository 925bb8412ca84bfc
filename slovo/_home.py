"""What all the functions need: the judge of SLOVO_HOME, a ruleset, and a language."""

import logging
import subprocess
import sys
import threading
import warnings
from functools import lru_cache
from pathlib import Path

from lexicon.support.errors import SlovoError
from lexicon.support.messages import LANGUAGES, Language, Message
from rules.words import Ruleset, deciding
from service.judge import Judge
from service.stores.committee.rulesets import first_warning, ruleset_or_path
from service.stores.home import default_home
from service.stores.sources.editions import Editions
from service.upgrade import is_due

_opening = threading.Lock()


def open_judge(lang: Language = "en") -> Judge:
    """A wrong language is refused first, since opening may mean minutes of building."""
    if lang not in LANGUAGES:
        raise SlovoError("toolkit.bad_language", language=lang)
    with _opening:  # or each of several threads would start a build
        return _judge_of(default_home())


@lru_cache(maxsize=1)
def _judge_of(home: Path) -> Judge:
    def tell(reason: Message) -> None:
        logging.getLogger("slovo").warning("%s", reason.text("en", "terminal"))

    if not Editions(home).current_id() or is_due(home, tell):
        # A process of its own, since the build's workers would import the caller's script again.
        command = [sys.executable, "-P", "-m", "service", "info"]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
    return Judge(home)


def open_ruleset(judge: Judge, rules: str | Path, decide: bool, lang: Language = "en") -> Ruleset:
    """Call it straight from a public function, so that a warning names the caller's line."""
    ruleset = judge.ruleset(ruleset_or_path(rules))
    if warning := first_warning(judge.home, ruleset):
        warnings.warn(warning.text(lang, "terminal"), stacklevel=3)
    return deciding(ruleset) if decide else ruleset
