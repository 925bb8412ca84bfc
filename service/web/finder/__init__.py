"""The word finder in the browser."""

from service.web.finder import page

ROUTES = [*page.ROUTES]
