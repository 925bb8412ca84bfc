"""Games in the browser: a JSON API, and the pages that use it."""

from service.web.games import analysis, api, boards, pages

ROUTES = [*boards.ROUTES, *api.ROUTES, *analysis.ROUTES, *pages.ROUTES]
