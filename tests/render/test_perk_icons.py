"""Every jewel, crown and charm can be told from every other."""

from itertools import combinations

import numpy as np
import pytest

from glbreakout.render.art import shared_art
from glbreakout.render.effects.perk_looks import draw_perk
from glbreakout.sim.bricks.jewel_sets import VARIETIES, is_set
from glbreakout.sim.perks.charms import CHARMS
from glbreakout.sim.perks.jewel_powers import JEWEL_IDS, crown_id
from tests.render.internals import blank_scene, picture_of
from tests.render.measures import changed

CROWNS = [crown_id(three) for three in combinations(range(VARIETIES), 3) if is_set(*three)]
PIXELS = (1280, 720)  # where a menu unit is a pixel


def icons(perks, size):
    """What each adds to the backdrop is hidden by a black ground: (n, side, side, 3)."""
    scene, side = blank_scene(PIXELS), size + 8
    canvas, rect = scene.layer(), scene.viewport.rect
    canvas.box(rect, (0, 0, 0, 1))
    corners = [divmod(index, PIXELS[0] // side) for index in range(len(perks))]
    for perk, (row, column) in zip(perks, corners, strict=True):
        draw_perk(canvas, perk, rect.x + (column + 0.5) * side, rect.y + (row + 0.5) * side, size)
    canvas.sprite_sparkles.clear()
    picture = picture_of(scene, "low")
    return np.array([picture[r * side :, c * side :][:side, :side] for r, c in corners])


@pytest.mark.parametrize(
    ("perks", "size"),
    [(list(CHARMS), 28), (JEWEL_IDS, 28), (CROWNS, 60)],
    ids=["charms", "jewels", "crowns"],
)
def test_no_two_look_alike_and_each_keeps_to_its_square(perks, size):
    pictures = icons(perks, size)
    for (first, a), (second, b) in combinations(zip(perks, pictures, strict=True), 2):
        assert changed(a, b, by=50).sum() >= 30, (first, second)
    pictures[:, 3:-3, 3:-3] = 0
    assert pictures.max() < 12


def test_every_charm_has_a_pictogram_of_its_own():
    assert not [charm for charm in CHARMS if f"charm/{charm}" not in shared_art().cells]


def test_a_tier_shows_in_the_outline_and_not_by_colour_alone():
    by_tier = {charm.tier: perk for perk, charm in CHARMS.items()}
    outlines = icons(list(by_tier.values()), 100)[:, :, :].max(axis=-1) > 4
    for first, second in combinations(outlines, 2):
        assert (first != second).sum() > 400


def test_a_charm_with_no_pictogram_wears_the_generic_one():
    new, newer, feather = icons(["new", "newer", "feather"], 28)
    assert not changed(new, newer).any() and changed(new, feather).any()
