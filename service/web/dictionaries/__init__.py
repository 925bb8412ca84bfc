"""The committee's pages for the dictionaries."""

from service.web.dictionaries import coverage, pasting, runs

ROUTES = [*coverage.ROUTES, *pasting.ROUTES, *runs.ROUTES]
