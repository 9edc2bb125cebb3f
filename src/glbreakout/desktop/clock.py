"""The monotonic frame timer."""

import time

from moderngl_window.timers.base import BaseTimer


class MonotonicTimer(BaseTimer):
    """moderngl-window's own timer reads the wall clock, which can step backwards."""

    def start(self) -> None:
        self._started = self._last_frame = time.perf_counter()

    def next_frame(self) -> tuple[float, float]:
        """Seconds since the start, and since the last call."""
        now = time.perf_counter()
        elapsed, self._last_frame = now - self._last_frame, now
        return now - self._started, elapsed

    def wait_out(self, seconds: float) -> None:
        """Make this frame last at least that long."""
        time.sleep(max(self._last_frame + seconds - time.perf_counter(), 0))
