"""Prints a benchmark's figures beside their goals."""


def report(goals):
    """Each is a title, a figure, and the least and the most that it may be. 1 if any is missed."""
    print()
    for title, figure, least, most in goals:
        verdict = "" if least <= figure <= most else f"MISSED: the goal is {least} to {most}"
        print(f"{title:<56}{figure:>7.1f}  {verdict}")
    return int(any(not least <= figure <= most for _, figure, least, most in goals))
