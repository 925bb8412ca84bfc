"""A small KLASIK list that holds or lacks headwords of the toy edition, and implies others."""

from service.stores.sources.lists import ClosedLists

LISTED = ["pes", "psi", "hrad", "les", "župa", "župy", "agův", "blem"]
FORMS = ["hrady", "nosem", "nemalý", "župa", "župou", "agova", "blem", "blemy", "psa"]


def import_blex(home):
    return ClosedLists(home).add("Blex", "cas", range(2, 5), LISTED)
