"""The committee's browser: Datasette's tables and SQL over the edition and the public records."""

from service.web.browser.pages import ROUTES

__all__ = ["ROUTES"]
