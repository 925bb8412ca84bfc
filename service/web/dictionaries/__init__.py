"""The committee's pages for the dictionaries."""

from service.web.dictionaries import pasting

ROUTES = [*pasting.ROUTES]
