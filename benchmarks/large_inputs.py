"""Time and peak memory on generated inputs, small and large, each in a process of its own.

Run: python -m benchmarks.large_inputs [WORD]   (with a word, only the rows that have it)
"""

import multiprocessing
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir, closing
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.avalanche import photo
from glbreakout.level.formats import lbreakout_format
from glbreakout.level.formats.grid import MOST_CELLS
from glbreakout.level.sources import pick, read_levels
from glbreakout.modes import saving
from glbreakout.modes.autoplay import autoplay
from glbreakout.modes.campaign import Campaign
from glbreakout.modes.level_set import LevelSet
from glbreakout.modes.rewind import LONGEST, RewindBuffer
from glbreakout.sim.bricks import damage
from glbreakout.sim.hits import Cause, Hits
from glbreakout.sim.rules import ticks
from glbreakout.storage.store import SavedRun, Store

COMMANDS = [
    "--help",
    *(
        f"check {size}.{kind}"
        for kind in ("txt", "csv", "toml", "lvl", "set", "jpg", "png")
        for size in ("small", "large")
    ),
    "check large.jpg --columns 2048",
    "simulate",
    "simulate --balls 100000 --seconds 3",
    "simulate large.txt --seconds 10",
    "simulate million.png --columns 1000 --balls 100000 --seconds 10",
    "render -o out.png",
    "render -o out.png --size 3840x2160 --quality high",
    "render -o out.gif --seconds 5",
    "render -o out.webp --seconds 5",
    "render million.png --columns 1000 -o out.png",
    "render large.txt -o out.png",
]
INPUTS = """Grids are random: 14 by 10 (small) and 2,048 by 2,048 (large). The LBreakout sets have
10 and 10,000 levels; the pictures are 640 by 480, 6,000 by 4,000 and 1,000 by 1,000 (million)."""
SECONDS_PLAYED = 20  # before a run is suspended, so that balls have reached the bricks


def write_inputs():
    rng = np.random.default_rng(7)

    def grid(characters, shape, gap=""):
        return "".join(gap.join(row) + "\n" for row in rng.choice([*characters], shape).tolist())

    def lbreakout_level(number):
        shape = lbreakout_format.ROWS, lbreakout_format.COLUMNS
        bricks, bonuses = grid("...abcdefgE#*", shape), grid("......01+-lb", shape)
        return f"Level:\nNobody\nNumber {number}\nBricks:\n{bricks}Bonus:\n{bonuses}"

    cells = "....RGBYWOPC%&X"
    for size, shape, levels, pixels in (
        ("small", (10, 14), 10, (640, 480)),
        ("large", (MOST_CELLS, MOST_CELLS), lbreakout_format.MOST_LEVELS, (6000, 4000)),
    ):
        texts = {
            "txt": grid(cells, shape),
            "csv": grid(cells, shape, ","),
            "toml": f"bricks = '''\n{grid(cells + '#', shape)}'''\n"
            f"drops = '''\n{grid('........w', shape)}'''\n"
            '[legend]\n"#" = "gold"\n[drop_legend]\nw = "widen"\n',
            "lvl": grid("0012345", shape, " "),
            "set": "".join(map(lbreakout_level, range(levels))),
        }
        for kind, text in texts.items():
            Path(f"{size}.{kind}").write_text(text)
        with Image.open(photo(".", *pixels).rename(f"{size}.png")) as picture:
            picture.save(f"{size}.jpg", quality=90)
    photo(".", 1000, 1000).rename("million.png")
    Path("explosives.txt").write_text(grid("*", (250, 400)))


def command(words):
    """The whole of it, from the interpreter's start."""
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "glbreakout", *words.split()], stdout=subprocess.DEVNULL
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"glbreakout {words} failed")
    wall, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    return [(f"`{words}`", wall, cpu, usage.ru_maxrss)]


def timed(name, work):
    """A row of the table, with the process's peak so far, and what the work gave."""
    wall, cpu = time.perf_counter(), time.process_time()
    result = work()
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    return (name, wall, cpu, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss), result


def summed_up(name, rows):
    _, wall, cpu, peak = zip(*rows, strict=True)
    return [
        (f"{name}, {which}", of(wall), of(cpu), max(peak))
        for which, of in (("mean", statistics.mean), ("worst", max))
    ]


def chain(file):
    run = Campaign.begin(pick(read_levels(Path(file)), 1))
    world, bot, rows = run.world, run.bot(), []
    damage.resolve(
        world, Hits.of(np.array([(run.level.rows + 1) * run.level.columns // 2]), Cause.SHOT)
    )
    while world.fuses and world.bricks_left:
        rows.append(timed("", lambda: run.step([bot.command(world)]))[0])
    return summed_up(f"tick of a chain explosion across {world.bricks_broken:,} bricks", rows)


def suspend_and_rewind(file, columns=None):
    level, number = LevelSet.open(Path(file), columns=columns).starting_at(None)
    begin, run = timed(f"{file}: begin the level", lambda: Campaign.begin(level, number))
    world, rewind_buffer = run.world, RewindBuffer(run.world)
    records = [timed("", rewind_buffer.record)[0] for _ in autoplay(run, SECONDS_PLAYED)]
    saved = SavedRun("campaign", file, run.summary)
    with closing(Store(Path(f"{file}-home"), [])) as store:
        suspend, _ = timed(
            f"{file}: suspend, the part that a frame waits for",
            lambda: store.save_run(saved, saving.snapshot_later(run)),
        )
        store.wait()
        restore, _ = timed(
            f"{file}: restore", lambda: saving.restore(Campaign, store.state_of(saved))
        )
    rewind, _ = timed(
        f"{file}: rewind {LONGEST // ticks(1)} s",
        lambda: rewind_buffer.back_to(world.tick - LONGEST),
    )
    return [begin, suspend, restore, *summed_up(f"{file}: journal a tick", records), rewind]


def apart(job, *arguments):
    """In a new process. A child's peak starts from its parent's, so this one must stay small."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(job, *arguments).result()


def main(word=""):
    # As for users, whose modules are compiled once.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(Path("bytecode").absolute())
    apart(write_inputs)
    command("render -o out.gif --size 16x16 --quality high")
    command("check small.toml small.png")

    print(f"{INPUTS}\n\n| Job | Wall, ms | CPU, ms | Peak, MB |\n|---|--:|--:|--:|")
    for job, *arguments in (
        *((command, words) for words in COMMANDS),
        (chain, "explosives.txt"),
        (suspend_and_rewind, "small.txt"),
        (suspend_and_rewind, "million.png", 1000),
        (suspend_and_rewind, "large.txt"),
    ):
        if word in f"{job.__name__} {arguments[0]}":
            for name, *times, peak in job(*arguments) if job is command else apart(job, *arguments):
                wall, cpu = (f"{1000 * time:,.{2 if time < 0.01 else 0}f}" for time in times)
                print(f"| {name} | {wall} | {cpu} | {peak * 1024 / 1e6:,.0f} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        main(*sys.argv[1:2])
