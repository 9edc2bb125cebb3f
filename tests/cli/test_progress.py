import signal
from contextlib import suppress

import pytest

from glbreakout.cli.progress import with_progress


def test_a_ctrl_c_that_is_swallowed_still_ends_the_work():
    before, done = signal.signal(signal.SIGINT, signal.default_int_handler), []
    try:
        with pytest.raises(KeyboardInterrupt):
            for item in with_progress(range(5), 5, "items"):
                done.append(item)
                with suppress(KeyboardInterrupt):
                    signal.raise_signal(signal.SIGINT)
        assert done == [0]
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    finally:
        signal.signal(signal.SIGINT, before)
