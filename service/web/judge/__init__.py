"""The judge page, a headword's page, and the API that checks words."""

from service.web.judge import api, headword, page

ROUTES = [*api.ROUTES, *page.ROUTES, *headword.ROUTES]
