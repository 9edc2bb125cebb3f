"""Other copies of the game, for the tests that kill one or take its disk away."""

import json
import subprocess
import sys
import textwrap
from pathlib import Path

_PRELUDE = """
import json, os, signal, sys
from pathlib import Path
from glbreakout.storage.settings.settings_format import Settings
from glbreakout.storage.settings.file import SettingsFile
from glbreakout.storage.store import Store
from tests.storage.examples import BOARD, RECORD, points_in, save, score, states_in

folder = Path(sys.argv[1])
notices = []

def fill_disk(room=0):
    import resource
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))

def obey_permissions():
    if os.getuid() == 0:  # root ignores them
        import encodings.cp1252, charset_normalizer, filelock, tomlkit  # while they are open to us
        for path in (folder, *folder.iterdir()):
            os.chown(path, 65534, 65534)
        os.setuid(65534)
"""


def start(folder, script):
    command = [sys.executable, "-B", "-c", _PRELUDE + textwrap.dedent(script), str(folder)]
    root = Path(__file__).parents[2]
    return subprocess.Popen(
        command, cwd=root, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def finish(process):
    """What it printed, as JSON."""
    output, _ = process.communicate(timeout=120)
    assert process.returncode == 0
    return json.loads(output)


def run(folder, script):
    return finish(start(folder, script))
