"""Exceptions for a stored file that cannot be used. They never leave this package."""


class DamageError(Exception):
    pass


class NewerVersionError(Exception):
    def __init__(self) -> None:
        super().__init__("it is from a newer version of the game")
