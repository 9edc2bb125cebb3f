"""The bot's results for a few seeds in every mode, so that no rule changes by accident.

After a deliberate change, `python -m tests.modes.test_pinned_outcomes` writes them again.
"""

import json
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import pytest

from glbreakout.cli.main import main
from glbreakout.modes.registry import MODES

FILE = Path(__file__).with_name("pinned_outcomes.json")
PINNED = json.loads(FILE.read_text(encoding="utf-8"))


def simulate(arguments):
    with redirect_stdout(StringIO()) as output:
        assert main(["simulate", "--json", *arguments.split()]) == 0
    report = json.loads(output.getvalue())
    return [report[key] for key in ("outcome", "ticks", "score", "state_hash")]


@pytest.mark.parametrize("arguments", PINNED)
def test_the_outcome_ticks_score_and_state_are_as_pinned(arguments):
    assert simulate(arguments) == PINNED[arguments]


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_has_three_pinned_games(mode):
    assert sum(f"--mode {mode} " in arguments for arguments in PINNED) >= 3


if __name__ == "__main__":
    lines = [f"  {json.dumps(each)}: {json.dumps(simulate(each))}" for each in PINNED]
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
