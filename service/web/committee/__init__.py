"""The committee's forms: rulings, proposals and house rules."""

from service.web.committee import bulk, proposals, rulesets, rulings

ROUTES = [*rulings.ROUTES, *bulk.ROUTES, *rulesets.ROUTES, *proposals.ROUTES]
