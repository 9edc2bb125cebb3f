"""The real game in a real window: Xvfb, openbox and xdotool. Its fixture is `desktop`.

    def test_p_pauses(desktop):
        window = desktop.start("play", "--size", "640x360")
        window.press("p")
        picture = window.until_still()
        window.close()  # which also checks the exit status and standard error

Keys go by their X names: Return, Escape, Left, space, F11, ctrl+s.
"""

import os
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack

import numpy as np
import pytest
from PIL import ImageGrab

SCREEN = (1920, 1080)
DEADLINE = 90.0  # seconds; only a failing test waits that long
PROGRAMS = ("Xvfb", "openbox", "xdotool")
GAME = (sys.executable, "-m", "glbreakout")

# With no frames, xdotool's idea of where a window is agrees with the screen's.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><animateIconify>no</animateIconify><keepBorder>no</keepBorder></theme>
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
  <applications><application class="*">
    <decor>no</decor><position force="yes"><x>0</x><y>0</y></position>
  </application></applications>
</openbox_config>"""


def until(condition, what):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + DEADLINE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return value


def differing(one, other):
    """The share of pixels in which two pictures clearly differ."""
    if one.size != other.size:
        return 1.0
    change = np.abs(np.asarray(one, np.int16) - np.asarray(other, np.int16))
    return (change.max(axis=2) > 24).mean()


class Desktop:
    """An X server and a window manager of its own. `folder` takes their files and the logs."""

    def __init__(self, folder, home):
        self._folder, self._stack, self._started = folder, ExitStack(), 0
        ours = {"GLBREAKOUT_HOME": str(home), "SDL_AUDIODRIVER": "dummy", "XDG_SESSION_TYPE": "x11"}
        ours["MESA_DEBUG"] = "1"  # a GL error then reaches standard error, which must stay empty
        self.environment = {k: v for k, v in os.environ.items() if k != "WAYLAND_DISPLAY"} | ours

    def __enter__(self):
        with ExitStack() as on_failure:
            on_failure.push(self._stack)
            self._start_server()
            self._start_window_manager()
            on_failure.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _start_server(self):
        size = "{}x{}x24".format(*SCREEN)
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-noreset"]
        server = self.spawn(command, stdout=subprocess.PIPE)
        number = server.stdout.readline().decode().strip()
        assert number, "Xvfb did not start"
        self.display = self.environment["DISPLAY"] = f":{number}"

    def _start_window_manager(self):
        config, ready = self._folder / "openbox.xml", self._folder / "openbox-ready"
        config.write_text(OPENBOX_CONFIG)
        command = ["openbox", "--sm-disable", "--config-file", config]
        self.spawn([*command, "--startup", shlex.join(["touch", str(ready)])])
        until(ready.exists, "openbox")

    def spawn(self, command, environment=None, **options):
        """A program on this desktop, which ends when the desktop does."""
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
        process = subprocess.Popen(command, env=self.environment | (environment or {}), **options)
        self._stack.enter_context(process)
        self._stack.callback(_stop, process)
        return process

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(command, env=self.environment, capture_output=True, timeout=DEADLINE)
        return done.stdout.decode().strip()

    def start(self, *arguments, program=GAME, environment=None):
        """Run glbreakout, and return once its window has the focus and a picture."""
        self._started += 1
        log = self._folder / f"stderr-{self._started}.txt"
        with log.open("wb") as stderr:
            command = [*program, *map(str, arguments)]
            process = self.spawn(command, environment, stderr=stderr, cwd=self._folder)
        return Window(self, process, log)


class Window:
    """Places are in pixels from the window's top left."""

    def __init__(self, desktop, process, log):
        self.desktop, self.process, self._log = desktop, process, log
        search = ("search", "--onlyvisible", "--pid", process.pid)
        self.id = self.until(lambda: desktop.xdotool(*search), "the window")
        self.until(lambda: self.has_focus, "the focus")
        self.until(lambda: self.picture().getbbox(), "the first frame")

    @property
    def stderr(self):
        return self._log.read_text()

    @property
    def has_focus(self):
        return self.desktop.xdotool("getwindowfocus") == self.id

    @property
    def box(self):
        """Left, top, width and height on the screen."""
        lines = self.desktop.xdotool("getwindowgeometry", "--shell", self.id).split()
        geometry = dict(line.split("=") for line in lines)
        assert geometry, f"the window is gone:\n{self.stderr}"
        return tuple(int(geometry[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))

    @property
    def size(self):
        return self.box[2:]

    def picture(self):
        x, y, width, height = self.box
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.desktop.display)

    def until(self, condition, what):
        """As `until`, but it fails at once if the game has stopped."""

        def running_and_true():
            assert self.process.poll() is None, f"it stopped before {what}:\n{self.stderr}"
            return condition()

        return until(running_and_true, what)

    def until_picture(self, condition, what):
        """The first picture for which `condition(picture)` is true."""
        return self.until(lambda: condition(seen := self.picture()) and seen, what)

    def until_unlike(self, before, share=0.01):
        return self.until_picture(lambda seen: differing(before, seen) > share, "a change")

    def until_still(self, seconds=0.7):
        """The picture, once not a pixel of it has changed for that long."""
        last, since = None, 0.0

        def still(seen):
            nonlocal last, since
            if seen != last:
                last, since = seen, time.monotonic()
            return time.monotonic() - since > seconds

        return self.until_picture(still, "a still picture")

    def press(self, *keys):
        self.desktop.xdotool("key", *keys)

    def key_down(self, key):
        self.desktop.xdotool("keydown", key)

    def key_up(self, key):
        self.desktop.xdotool("keyup", key)

    def type(self, text):
        self.desktop.xdotool("type", "--", text)

    def point_at(self, x, y):
        self.desktop.xdotool("mousemove", "--window", self.id, round(x), round(y))

    def slide(self, across, down=0):
        self.desktop.xdotool("mousemove_relative", "--", across, down)

    def click(self, x=None, y=None, button=1):
        if x is not None:
            self.point_at(x, y)
        self.desktop.xdotool("click", button)

    def resize(self, width, height):
        self.desktop.xdotool("windowsize", self.id, width, height)
        self.until(lambda: self.size == (width, height), "the new size")

    def minimise(self):
        self.desktop.xdotool("windowminimize", self.id)
        self.until(lambda: not self.has_focus, "the window to go")

    def activate(self):
        self.desktop.xdotool("windowactivate", self.id)
        self.until(lambda: self.has_focus, "the focus")

    def close(self):
        """As the close button does."""
        self.press("alt+F4")
        self.ends_cleanly()

    def ends_cleanly(self):
        assert (self.process.wait(DEADLINE), self.stderr) == (0, "")


def _stop(process):
    process.terminate()
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()


@pytest.fixture
def desktop(tmp_path, home):
    if missing := [name for name in PROGRAMS if not shutil.which(name)]:
        pytest.skip(f"the real window is tested under Xvfb; install {', '.join(missing)}")
    with Desktop(tmp_path, home) as opened:
        yield opened
