"""Check, find and inflect Czech words. This is the only public module; see docs/python.md.

import slovo

verdict = slovo.check("nesu")
print(verdict.verdict, verdict.rule, verdict.readings[0].lemma)
"""

from slovo import _shadowing  # noqa: F401  it must look before anything else is imported

# isort: split
from lexicon.features import Features
from lexicon.support.errors import SlovoError
from slovo._checking import Reading, Verdict, check, check_many
from slovo._finding import Found, find, words
from slovo._inflecting import Form, inflect

__all__ = [
    "Features",
    "Form",
    "Found",
    "Reading",
    "SlovoError",
    "Verdict",
    "check",
    "check_many",
    "find",
    "inflect",
    "words",
]
