"""The host's set-up page: what the commands do, for those who use no terminal."""

from service.web.setup import backup, lists, page

ROUTES = [*page.ROUTES, *lists.ROUTES, *backup.ROUTES]
