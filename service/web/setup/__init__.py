"""The host's set-up page: what the commands do, for those who use no terminal."""

from service.committee.list_file import MAX_FILE
from service.web.setup import backup, dictionaries, lists, members, page, rebuild

ROUTES = [
    *page.ROUTES,
    *lists.ROUTES,
    *dictionaries.ROUTES,
    *members.ROUTES,
    *backup.ROUTES,
    *rebuild.ROUTES,
]
UPLOADS = (lists.UPLOAD, lists.GLOSSES_UPLOAD, backup.UPLOAD)
LARGEST_UPLOAD = MAX_FILE
