"""Small reference pictures, which catch the changes that no property foresaw.

After a deliberate change of looks, run these with GLBREAKOUT_NEW_REFERENCES=1 and look at them.
"""

import os
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from glbreakout.headless import assert_matches, override_shader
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
from tests.render.camera import Camera
from tests.render.internals import PosedGame, blank_scene, picture_of
from tests.render.staging import filled, happen, place_balls, posed, wait
from tests.sim.worlds import group_of, let_fall, world_of

REFERENCES = Path(__file__).parent / "references"


def materials(quality):
    cells = filled(4, 9, brick(Kind.EMPTY))
    for column, (kind, paint) in enumerate(zip([*KINDS][:9], PAINTS.values(), strict=False)):
        cells[0, column] = brick(color=paint)
        cells[1, column] = brick(kind, variety=0)
        cells[2, column] = brick(color=paint, hits=4)
        cells["strength"][2, column] = 1 + column % 4
        cells[3, column] = brick(Kind.JEWEL, variety=(10 * column + column // 3) % 27)
    return PosedGame(posed(cells, (40, 27)), Camera(-2, -2, 104, 34, 3.5)).render(quality=quality)


def mechanisms(quality):
    groups = [
        group_of("BCSHPV", at=(33.0, 22.0), size=(10.0, 10.0)),
        group_of(">", at=(50.0, 32.0), size=(100.0, 6.0)),
        group_of("o2#C", at=(30.0, 33.0), size=(9.0, 3.0), angle=172.0),
        group_of(".", at=(72.0, 22.0), core=True),
    ]
    world = world_of("", "BCSH>P.V.W", groups=groups, enemy_types=[EnemyType.WARDEN])
    place_balls(world, (50, 45))
    return PosedGame(world, Camera(0, 0, 100, 39, 3.5)).render(quality=quality)


def blast(quality):
    world = posed(filled(11, 10, brick(color=PAINTS["blue"])), (62, 74))
    world.enemies.append(Enemy(EnemyType.SENTRY, 1, 0, 0, 0, 30, 76, 30, 76))
    let_fall(world, Drop.LASER, 42, 74)
    let_fall(world, Drop.SHRINK, 72, 78)
    effects = happen(world, EventType.EXPLOSION, 45, 52)
    happen(world, EventType.COMBO, 0, 0, 2, effects)
    wait(world, 0.2)
    world.ruleset.pull.charge, world.ruleset.pull.is_on = 0.5, True
    game = PosedGame(world, Camera(18, 40, 64, 50, 3.5), effects)
    game.theme = Theme.FORGE
    return game.render(quality=quality)


def specks(quality):
    cells = filled(80, 160)
    rows, columns = np.indices(cells.shape)
    cells["color"] = np.dstack([columns * 1.6, rows * 3, 255 - columns * 1.6])
    cells[np.hypot(rows - 60, columns - 80) < 25] = brick(Kind.EMPTY)
    game = PosedGame(posed(cells, (50, 36), brick_aspect=1.0), Camera(height=55, zoom=2))
    game.theme = Theme.CROWN
    return game.render(quality=quality)


def lettering(quality):
    scene = blank_scene((240, 180), time=1.0)
    canvas = scene.layer()
    canvas.box(Rect(60, 300, 840, 360), PANEL, radius=40)
    canvas.sprite("logo", 480, 150, 170, GOLD, Finish.GOLD, sparkles=4)
    canvas.gilded_text("Triple!", 480, 420, 150, GOLD)
    canvas.text("Abc Αβγ Абв 123", 480, 570, 90, TEXT, CENTRE)
    return picture_of(scene, quality)


@pytest.mark.parametrize(
    ("draw", "quality"),
    [
        (materials, Quality.HIGH),
        (materials, Quality.LOW),
        (mechanisms, Quality.HIGH),
        (mechanisms, Quality.LOW),
        (blast, Quality.HIGH),
        (specks, Quality.LOW),
        (lettering, Quality.LOW),
    ],
)
def test_it_looks_as_it_did(draw, quality):
    update = bool(os.environ.get("GLBREAKOUT_NEW_REFERENCES"))
    assert_matches(draw(quality), REFERENCES / f"{draw.__name__}-{quality}.png", update=update)


def test_rounding_passes_but_lost_glitter_fails_and_leaves_a_diff(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    picture, file = materials("high"), tmp_path / "good.png"
    assert_matches(picture, file, update=True)
    noise = np.random.default_rng(0).integers(-2, 3, picture.shape)
    assert_matches((picture + noise).clip(0, 255), file)
    with override_shader("effects/glitter.glsl", glitter="vec3(0.0)"):
        plain = materials("high")
    with pytest.raises(AssertionError, match=r"good-diff\.png") as failure:
        assert_matches(plain, file)
    with Image.open(str(failure.value).partition(" are in ")[2]) as diff:
        assert np.array(diff)[2 * len(picture) :].max() > 100
