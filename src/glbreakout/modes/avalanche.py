"""Avalanche: a picture as a wall of square bricks, and balls that double until they eat it."""

import math
from dataclasses import replace

import numpy as np

from glbreakout.level.model import Level
from glbreakout.sim.arrays import Records
from glbreakout.sim.powerups.kinds import Drop
from glbreakout.sim.rules import TICKS_PER_SECOND, Rules

MARGIN = 0.025  # of the field's width, clear beside and above the picture: the way in behind it
WIDEST = 190.0  # field units; a panorama that needs more has smaller bricks
BRICKS_A_FIRST_BALL = 60
MOST_FIRST_BALLS = 600
BRICKS_A_BALL, SPARE_BALLS = 40, 120  # these give the most that doubling can reach
MOST_BALLS = 12_000
SPEED_SHARE = 0.75  # of the difficulty's starting speed
DROPS = (*[Drop.DOUBLE] * 7, Drop.FLOOR, Drop.WIDEN)


def rules_for(level: Level, rules: Rules) -> Rules:
    bricks, rules = level.breakable, _shaped_like(level, rules)
    cell = rules.width / _framed_columns(level.cells, rules)
    speed = min(rules.start_speed * SPEED_SHARE, cell * TICKS_PER_SECOND)  # a cell a tick at most
    crossing = rules.height / speed
    return replace(
        rules,
        brick_aspect=1.0,
        thinnest_row=0.0,
        balls_served=min(1 + bricks // BRICKS_A_FIRST_BALL, MOST_FIRST_BALLS),
        split_limit=min(bricks // BRICKS_A_BALL + SPARE_BALLS, MOST_BALLS),
        start_speed=speed,
        top_speed=speed,
        slowed_speed=speed,
        nudge_after=max(rules.nudge_after, 3 * crossing),
        recall_after=max(rules.recall_after, 20 * crossing),
        paddle_width=rules.paddle_width + 2 * rules.paddle_width_step,
        opening_drop=Drop.FLOOR,  # or most of the first balls would be lost at once
        brick_points=10,
        combo_steps=(),
        only_drops=DROPS,
        drop_chance=0.3,
        most_drops=2,
        drop_speed=rules.drop_speed * 0.42,
        flawless_bonus=10 * (bricks // 4),
        pull_per_brick=min(rules.pull_per_brick, 10 / max(bricks, 1)),
        crumble_share=0.96,  # the last specks of a picture are no fun to hunt
    )


def _shaped_like(level: Level, rules: Rules) -> Rules:
    """A landscape picture widens the field until it is as tall as bricks can be."""
    if level.groups:
        return rules  # they are placed in the usual field
    tall = (level.rows + 2) / level.columns * (1 - 2 * MARGIN) + MARGIN
    width = min(max(math.floor(rules.room_for_bricks / tall), rules.width), WIDEST)
    scale = width / rules.width
    least, most = rules.paddle_width_range
    return replace(
        rules,
        width=float(width),
        paddle_width=rules.paddle_width * scale,
        paddle_width_step=rules.paddle_width_step * scale,
        paddle_width_range=(least * scale, most * scale),
        key_speed=rules.key_speed * scale,
    )


def framed(cells: Records, rules: Rules) -> Records:
    """With empty cells round it, so that square bricks fit the field and keep its proportions."""
    rows, columns = cells.shape
    across = _framed_columns(cells, rules)
    top, left = round(across * MARGIN), (across - columns) // 2
    whole = np.zeros((top + rows, across), cells.dtype)
    whole[top:, left : left + columns] = cells
    return whole


def _framed_columns(cells: Records, rules: Rules) -> int:
    rows, columns = cells.shape
    by_height = (rows + 2) / (rules.room_for_bricks / rules.width - MARGIN)
    return math.ceil(max(columns / (1 - 2 * MARGIN), by_height))


def par_seconds(level: Level) -> int:
    """Past the most balls, or the finest bricks that they cross at full speed, it takes longer."""
    return 10 * round(5 + math.sqrt(level.breakable) / 60 + level.breakable / 40_000)
