from tests.support.browser import chromium, open_page  # noqa: F401
from tests.web.conftest import jana, member, password_hash, server, site, visitor  # noqa: F401
