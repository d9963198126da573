from tests.webapp.conftest import postgres  # noqa: F401
