"""Tournaments in the browser: the director's pages, the hall's, and each table's own."""

from service.web.tournaments import director, hall, starting, tables

ROUTES = [*starting.ROUTES, *hall.ROUTES, *tables.ROUTES, *director.ROUTES]
