"""The real window, from the command to its first frame, and then its frame rate and memory.

It needs a display: xvfb-run -s "-screen 0 1920x1080x24" python -m benchmarks.window
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise

COMMANDS = [[], ["play", "--autoplay", "--level", "27"], ["play", "--autoplay", "--level", "60"]]
COMMANDS += [["play", "--autoplay", "--mode", "avalanche", "--level", str(n)] for n in (2, 3)]
STARTS, SECONDS = 7, 12

# The game as `glbreakout` runs it, with each swap of the window's buffers noted.
WATCHED = """
import json, resource, sys, time
from glbreakout.cli.main import main
from moderngl_window.context.glfw.window import Window

swap, swaps = Window.swap_buffers, []
def watched(window):
    swap(window)
    swaps.append(time.time())
    if swaps[-1] - swaps[0] >= float(sys.argv[1]):
        window.close()
Window.swap_buffers = watched
main(sys.argv[2:])
print(json.dumps([swaps, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6]))
"""


def watch(command, seconds, **environment):
    """Seconds from the command to each frame, and the peak resident megabytes."""
    with tempfile.TemporaryDirectory() as home:
        environment |= {"GLBREAKOUT_HOME": home, "SDL_AUDIODRIVER": "dummy"}
        environment["PYTHONDONTWRITEBYTECODE"] = ""  # as for a player, bytecode is kept
        arguments = [sys.executable, "-c", WATCHED, str(seconds), *command]
        start = time.time()
        output = subprocess.check_output(arguments, env=os.environ | environment)
    swaps, megabytes = json.loads(output)
    return [swap - start for swap in swaps], megabytes


def main():
    print("| command | first frame, s | uncached | frames a second | 99%, ms | peak MB |")
    print("|---|---|---|---|---|---|")
    for command in COMMANDS:
        swaps, megabytes = watch(command, SECONDS)
        first = statistics.median(watch(command, 0)[0][0] for _ in range(STARTS))
        cold = watch(command, 0, MESA_SHADER_CACHE_DISABLE="true")[0][0]
        settled = [swap for swap in swaps if swap > swaps[0] + 3]
        frames = sorted(after - before for before, after in pairwise(settled))
        rate, slow = len(frames) / sum(frames), 1000 * frames[len(frames) * 99 // 100]
        name = " ".join(["glbreakout", *command])
        print(
            f"| `{name}` | {first:.2f} | {cold:.2f} | {rate:.0f} | {slow:.0f} | {megabytes:.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
