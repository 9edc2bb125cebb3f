"""The 27 jewels, and what makes three of them a set."""

VARIETIES = 27


def traits(variety: int) -> tuple[int, int, int]:
    """Its colour, its shape and its count less one, each 0, 1 or 2."""
    return variety // 9, variety // 3 % 3, variety % 3


def completing(first: int, second: int) -> int:
    """The one jewel that makes a set with these two.

    Three of 0, 1 and 2 are all alike or all different just when their sum is a multiple of 3.
    """
    color, shape, count = (-(a + b) % 3 for a, b in zip(traits(first), traits(second), strict=True))
    return color * 9 + shape * 3 + count


def is_set(first: int, second: int, third: int) -> bool:
    return completing(first, second) == third


def distinct_traits(*jewels: int) -> list[int]:
    """How many colours, shapes and counts three jewels have. A 2 is what spoils a set."""
    return [len(set(values)) for values in zip(*map(traits, jewels), strict=True)]
