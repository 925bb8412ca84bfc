from tests.support.browser import chromium, open_page  # noqa: F401
from tests.support.server import server  # noqa: F401
from tests.web.conftest import jana, member, password_hash, site, visitor  # noqa: F401
