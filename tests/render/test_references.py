"""Small reference pictures, which catch the changes that no property foresaw.

After a deliberate change of looks, run these with GLBREAKOUT_NEW_REFERENCES=1 and look at them.
"""

import os
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from glbreakout.level.themes import Theme
from glbreakout.render.canvas import CENTRE, Finish
from glbreakout.render.colors import GOLD, PANEL, TEXT
from glbreakout.render.renderer import Quality
from glbreakout.render.viewport import Rect
from glbreakout.sim.bricks.kinds import KINDS, PAINTS, Kind, brick
from glbreakout.sim.enemies.kinds import EnemyType
from glbreakout.sim.entities import Enemy
from glbreakout.sim.events import EventType
from glbreakout.sim.powerups.kinds import Drop
from tests.render.measures import window_means
from tests.render.staging import filled, happen, posed, wait
from tests.render.studio import Camera
from tests.sim.worlds import let_fall

REFERENCES = Path(__file__).parent / "references"
# Drivers round and filter differently, and disagree about the odd pixel on an edge. So patches of
# 3 by 3 pixels are compared, in levels of 255, and a few may be off.
MEAN_ERROR, PATCH_ERROR, PATCHES_OFF = 1.0, 10, 0.002
AMPLIFIED = 8


def materials(studio):
    cells = filled(4, 9, brick(Kind.EMPTY))
    for column, (kind, paint) in enumerate(zip(KINDS, PAINTS.values(), strict=False)):
        cells[0, column] = brick(color=paint)
        cells[1, column] = brick(kind, variety=0)
        cells[2, column] = brick(color=paint, hits=4)
        cells["strength"][2, column] = 1 + column % 4
        cells[3, column] = brick(Kind.JEWEL, variety=(10 * column + column // 3) % 27)
    return studio.scene(posed(cells, (40, 27)), Camera(-2, -2, 104, 34, 3.5))


def blast(studio):
    world = posed(filled(11, 10, brick(color=PAINTS["blue"])), (62, 74))
    world.enemies.append(Enemy(EnemyType.SENTRY, 1, 0, 0, 0, 30, 76, 30, 76))
    let_fall(world, Drop.LASER, 42, 74)
    let_fall(world, Drop.SHRINK, 72, 78)
    effects = happen(world, EventType.EXPLOSION, 45, 52)
    happen(world, EventType.COMBO, 0, 0, 2, effects)
    wait(world, 0.2)
    scene = studio.scene(world, Camera(18, 40, 64, 50, 3.5), effects)
    scene.theme = Theme.FORGE
    return scene


def specks(studio):
    cells = filled(80, 160)
    rows, columns = np.indices(cells.shape)
    cells["color"] = np.dstack([columns * 1.6, rows * 3, 255 - columns * 1.6])
    cells[np.hypot(rows - 60, columns - 80) < 25] = brick(Kind.EMPTY)
    scene = studio.scene(posed(cells, (50, 36), brick_aspect=1.0), Camera(height=55, zoom=2))
    scene.theme = Theme.CROWN
    return scene


def lettering(studio):
    scene = studio.blank((240, 180), time=1.0)
    canvas = scene.layer()
    canvas.box(Rect(60, 300, 840, 360), PANEL, radius=40)
    canvas.sprite("logo", 480, 150, 170, GOLD, Finish.GOLD, sparkles=4)
    canvas.gilded_text("Triple!", 480, 420, 150, GOLD)
    canvas.text("Abc Αβγ Абв 123", 480, 570, 90, TEXT, CENTRE)
    return scene


def differences(picture, reference):
    """Their mean, and the share that are large."""
    errors = np.abs(window_means(np.moveaxis(picture - reference, -1, 0), 3, 3)).max(axis=0)
    return errors.mean(), (errors > PATCH_ERROR).mean()


def save(picture, file):
    Image.fromarray(picture.clip(0, 255).astype(np.uint8)).save(file, optimize=True)


def assert_matches(picture, file, scratch):
    with Image.open(file) as opened:
        reference = np.array(opened, np.int16)
    assert picture.shape == reference.shape
    mean, off = differences(picture, reference)
    if mean > MEAN_ERROR or off > PATCHES_OFF:
        diff = scratch / f"{file.stem}-diff.png"
        save(np.vstack([reference, picture, np.abs(picture - reference) * AMPLIFIED]), diff)
        pytest.fail(
            f"{file.name} is off by {mean:.2f} levels on average, and plainly in {off:.1%} of it. "
            f"The reference, this picture and {AMPLIFIED} times their difference are in {diff}"
        )


@pytest.mark.parametrize(
    ("stage", "quality"),
    [
        (materials, Quality.HIGH),
        (materials, Quality.LOW),
        (blast, Quality.HIGH),
        (specks, Quality.LOW),
        (lettering, Quality.LOW),
    ],
)
def test_it_looks_as_it_did(studio, stage, quality, tmp_path):
    picture = studio.picture(stage(studio), quality)
    file = REFERENCES / f"{stage.__name__}-{quality}.png"
    if os.environ.get("GLBREAKOUT_NEW_REFERENCES"):
        save(picture, file)
    assert_matches(picture, file, tmp_path)


def test_rounding_passes_but_lost_glitter_fails_and_leaves_a_diff(studio, tmp_path):
    picture, file = studio.picture(materials(studio)), tmp_path / "good.png"
    save(picture, file)
    assert_matches(
        picture + np.random.default_rng(0).integers(-2, 3, picture.shape), file, tmp_path
    )
    with studio.broken("effects/glitter.glsl", glitter="vec3(0.0)"):
        plain = studio.picture(materials(studio))
    with pytest.raises(pytest.fail.Exception, match=r"good-diff\.png"):
        assert_matches(plain, file, tmp_path)
    with Image.open(tmp_path / "good-diff.png") as diff:
        assert np.array(diff)[2 * len(picture) :].max() > 100
