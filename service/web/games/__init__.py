"""Games in the browser: a JSON API, and the pages that use it."""

from service.web.games import api, boards, pages

ROUTES = [*boards.ROUTES, *api.ROUTES, *pages.ROUTES]
