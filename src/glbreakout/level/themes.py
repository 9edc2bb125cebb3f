"""The visual themes, one for each of the campaign's six worlds."""

from enum import IntEnum


class Theme(IntEnum):
    VELVET = 0
    FORGE = 1
    GARDEN = 2
    DEEP = 3
    MIRAGE = 4
    CROWN = 5


WORLD_TITLES: dict[Theme, str] = {
    Theme.VELVET: "Velvet Case",
    Theme.FORGE: "Amber Forge",
    Theme.GARDEN: "Emerald Garden",
    Theme.DEEP: "Sapphire Deep",
    Theme.MIRAGE: "Amethyst Mirage",
    Theme.CROWN: "Diamond Crown",
}
LEVELS_PER_WORLD = 10
