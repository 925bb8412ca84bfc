from tests.support.browser import chromium, open_page  # noqa: F401
from tests.support.server import server  # noqa: F401
