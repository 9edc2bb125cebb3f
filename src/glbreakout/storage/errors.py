"""Why a stored file cannot be used. These become notices, and never leave the package."""


class DamageError(Exception):
    pass


class NewerVersionError(Exception):
    def __init__(self) -> None:
        super().__init__("it is from a newer version of the game")
