import numpy as np

from glbreakout.audio.headroom import EFFECTS_CEILING, ORDINARY_CEILING, Headroom, peak_envelope
from glbreakout.audio.instruments import RATE
from glbreakout.audio.music_renderer import FULL_SCALE

# The worst case: copies never cancel each other, and the peak comes late.
LEVELS = np.interp(np.arange(RATE // 2), [0, RATE // 10, RATE // 2], [0, 0.3, 0])
ENVELOPE = peak_envelope(np.repeat(LEVELS[:, None] * FULL_SCALE, 2, axis=1).astype(np.int16))


def test_sounds_in_phase_every_tick_never_add_up_past_the_ceiling():
    headroom, mix = Headroom(), np.zeros(4 * RATE)
    for tick in range(360):
        start = tick * RATE // 120
        mix[start:][: len(LEVELS)] += LEVELS * headroom.claim(tick, ENVELOPE, True, tick / 120)
    assert 0.5 * EFFECTS_CEILING < mix[2 * RATE :].max() <= mix.max() <= EFFECTS_CEILING


def test_ordinary_sounds_leave_room_for_urgent_ones():
    headroom = Headroom()
    gains = [headroom.claim(channel, ENVELOPE, False, 0.0) for channel in range(10)]
    assert gains[0] == 1
    assert gains[-1] == 0
    assert sum(gains) * ENVELOPE[0] <= ORDINARY_CEILING + 1e-9
    assert headroom.claim(10, ENVELOPE, True, 0.0) > 0.6


def test_a_fanfare_does_not_hush_the_bricks():
    headroom = Headroom()
    assert headroom.claim(0, ENVELOPE, True, 0.0) == headroom.claim(1, ENVELOPE, False, 0.0) == 1


def test_a_loop_keeps_its_share_until_it_has_been_released_and_has_faded():
    headroom = Headroom()
    assert headroom.hold(0, EFFECTS_CEILING / 2, now=0) == 1
    assert headroom.claim(1, [EFFECTS_CEILING], True, now=60) == 0.5
    headroom.release(0, 0.2, now=60)
    assert headroom.claim(1, [EFFECTS_CEILING], True, now=60.1) == 0.5
    assert headroom.claim(1, [EFFECTS_CEILING], True, now=60.3) == 1
