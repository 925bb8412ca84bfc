from tests.web.conftest import jana, member, password_hash, site, visitor  # noqa: F401
