"""The inflector: from a headword and whatever is known of it to all its forms.

The names load on first use, because a one-word check needs only `guess` and must start quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lexicon.inflection.analogies import Analogies as Analogies
    from lexicon.inflection.derivation import REGULAR as REGULAR
    from lexicon.inflection.derivation import derive as derive
    from lexicon.inflection.evidence import Witness as Witness
    from lexicon.inflection.guess_table import learn_guesses as learn_guesses
    from lexicon.inflection.infinitives import modern_infinitive as modern_infinitive
    from lexicon.inflection.infinitives import old_infinitive as old_infinitive
    from lexicon.inflection.inflector import comparatives as comparatives
    from lexicon.inflection.inflector import complete as complete
    from lexicon.inflection.inflector import inflect as inflect

_MODULES = {
    "Analogies": "analogies",
    "REGULAR": "derivation",
    "derive": "derivation",
    "Witness": "evidence",
    "learn_guesses": "guess_table",
    "modern_infinitive": "infinitives",
    "old_infinitive": "infinitives",
    "comparatives": "inflector",
    "complete": "inflector",
    "inflect": "inflector",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(name)
        globals()[name] = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
        return globals()[name]
