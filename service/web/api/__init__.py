"""What only programs use: a headword's forms, the rulesets, the API's description, and CORS."""

from service.web.api import description, inflection, rulesets

ROUTES = [*description.ROUTES, *inflection.ROUTES, *rulesets.ROUTES]
