import numpy as np

from glbreakout.level.model import Level
from glbreakout.modes.campaign import Campaign
from glbreakout.sim.bricks.kinds import brick


def test_one_very_long_row_is_still_a_pixel_high_at_720p():
    grid = Campaign.begin(Level("line", np.full((1, 2048), brick()))).world.grid
    assert grid.cell_height * 7.6 > 1
