"""A choice that reads and saves one of the settings."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from glbreakout.ui.services import Services
from glbreakout.ui.widgets import Choice


def setting_choice(
    services: Services, label: str, name: str, titles: Mapping[Any, str], hint: str
) -> Choice[Any]:
    def put(value: Any) -> None:
        setattr(services.settings, name, value)
        services.save_settings()

    return Choice(label, titles, partial(getattr, services.settings, name), put, hint)
