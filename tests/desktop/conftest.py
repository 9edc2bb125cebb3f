from tests.desktop.desktop import desktop  # noqa: F401
