"""The season's pages, for members and the host: what changed, the prints, and the package."""

from service.web.season import comparing, package, prints

ROUTES = [*package.ROUTES, *prints.ROUTES, *comparing.ROUTES]
