from tests.app.desktop import desktop  # noqa: F401
