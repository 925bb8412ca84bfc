"""The committee's forms: rulings, proposals and house rules."""

from service.web.committee import bulk, deleted_rulesets, proposals, rulesets, rulings

ROUTES = [
    *rulings.ROUTES,
    *bulk.ROUTES,
    *rulesets.ROUTES,
    *deleted_rulesets.ROUTES,
    *proposals.ROUTES,
]
