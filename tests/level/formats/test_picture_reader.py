"""Any picture comes out as a viewer would show it."""

import json
import struct
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw

from glbreakout.cli.main import main
from glbreakout.level.formats.pictures.picture import USUAL_SIDE
from glbreakout.level.sources import read_levels
from glbreakout.sim.bricks.kinds import Kind
from tests.level.formats import pictures
from tests.level.formats.pictures import (
    BLUE,
    CORNERS,
    GREEN,
    RED,
    corners_of,
    encoded,
    png,
    quartered,
    read,
    row_of_16_bits,
)

LOSSY = 12  # levels in 255
# What each value of the orientation tag asks a viewer to do to the stored rows.
UPRIGHT = {
    1: lambda stored: stored,
    2: np.fliplr,
    3: lambda stored: np.rot90(stored, 2),
    4: np.flipud,
    5: lambda stored: stored.swapaxes(0, 1),
    6: lambda stored: np.rot90(stored, -1),
    7: lambda stored: np.rot90(stored, 2).swapaxes(0, 1),
    8: lambda stored: np.rot90(stored, 1),
}


def colors(level):
    return level.cells["color"][0].astype(int)


def solid(level):
    return (level.cells["kind"] != Kind.EMPTY).tolist()


def strip(mode, *pixels):
    picture = Image.new(mode, (len(pixels), 1))
    picture.putdata(pixels)
    return picture


@pytest.mark.parametrize(
    ("kind", "options", "error"),
    [
        ("PNG", {}, 0),
        ("GIF", {}, 0),
        ("WEBP", {"lossless": True}, 0),
        ("WEBP", {}, LOSSY),
        ("BMP", {}, 0),
        ("TIFF", {}, 0),
        ("TIFF", {"compression": "tiff_lzw"}, 0),
        ("AVIF", {}, LOSSY),
        ("JPEG", {}, LOSSY),
        ("JPEG", {"progressive": True}, LOSSY),
        ("MPO", {"save_all": True, "append_images": [Image.new("RGB", (8, 8))]}, LOSSY),
    ],
)
def test_each_pixel_is_a_plain_brick_of_its_colour(tmp_path, kind, options, error):
    level = read(tmp_path, encoded(quartered(), kind, **options), f"My photo.{kind.lower()}")
    assert (level.name, level.columns, level.rows, level.square) == ("My photo", 48, 32, True)
    assert level.breakable == 48 * 32
    assert set(level.cells[["kind", "strength", "toughness", "drop"]].ravel().tolist()) == {
        (Kind.PLAIN, 1, 1, 0)
    }
    assert corners_of(level) == pytest.approx(CORNERS, abs=error)


@pytest.mark.parametrize("kind", ["PNG", "WEBP"])
def test_pixels_under_half_opaque_are_empty(tmp_path, kind):
    picture = strip("RGBA", *[(*RED, alpha) for alpha in (0, 127, 128, 255)])
    level = read(tmp_path, encoded(picture, kind, lossless=True))
    assert solid(level) == [[False, False, True, True]]
    assert not any(level.cells[0, :2].tobytes())
    assert colors(level)[2:].tolist() == [list(RED)] * 2


@pytest.mark.parametrize(
    ("kind", "transparency"), [("GIF", 1), ("PNG", 1), ("PNG", bytes([255, 40, 200]))]
)
def test_a_palettes_clear_entry_is_empty(tmp_path, kind, transparency):
    picture = strip("P", 0, 1, 2)
    picture.putpalette([*RED, *GREEN, *BLUE])
    level = read(tmp_path, encoded(picture, kind, transparency=transparency))
    assert solid(level) == [[True, False, True]]
    assert colors(level)[::2].tolist() == [list(RED), list(BLUE)]


@pytest.mark.parametrize(
    "data",
    [
        encoded(strip("RGB", RED, GREEN), transparency=GREEN),
        encoded(strip("L", 9, 200), transparency=200),
        encoded(strip("LA", (9, 255), (200, 0))),
        png(2, 1, 16, 0, row_of_16_bits(0x2000, 0x2001), tRNS=b"\x20\x01"),
        png(2, 1, 16, 4, row_of_16_bits(0x2000, 0xFFFF, 0x2000, 0x00FF)),
        png(2, 1, 16, 6, row_of_16_bits(1, 2, 3, 0xFF00, 1, 2, 3, 0x00FF)),
    ],
    ids=["RGB key", "grey key", "grey+alpha", "16-bit key", "16-bit LA", "16-bit RGBA"],
)
def test_every_other_kind_of_transparency_is_empty(tmp_path, data):
    assert solid(read(tmp_path, data)) == [[True, False]]


def test_the_hidden_colour_of_clear_pixels_does_not_bleed_in_scaling(tmp_path):
    pixels = np.full((40, 40, 4), (*RED, 255), np.uint8)
    pixels[::2, ::2] = (*GREEN, 0)
    level = read(tmp_path, encoded(Image.fromarray(pixels)), columns=10)
    assert level.bricks == 100 and np.abs(level.cells["color"] - np.array(RED)).max() <= 2


@pytest.mark.parametrize(
    ("data", "greys"),
    [
        (encoded(strip("1", 0, 1)), [0, 255]),
        (png(3, 1, 2, 0, b"\0\x1c"), [0, 85, 255]),
        (encoded(strip("L", 0, 100, 255)), [0, 100, 255]),
        (encoded(strip("LA", (0, 255), (100, 255))), [0, 100]),
        (encoded(Image.new("L", (1, 1), 100), "JPEG"), [100]),
        (png(4, 1, 16, 0, row_of_16_bits(0, 255, 0x6464, 0xFFFF)), [0, 0, 100, 255]),
        (png(1, 1, 16, 4, row_of_16_bits(0x6464, 0xFFFF)), [100]),
    ],
    ids=["1-bit", "2-bit", "8-bit", "with alpha", "JPEG", "16-bit", "16-bit with alpha"],
)
def test_greys_keep_their_shades(tmp_path, data, greys):
    assert colors(read(tmp_path, data)) == pytest.approx(np.outer(greys, [1, 1, 1]), abs=1)


def test_16_bit_colour_is_scaled_and_not_clipped(tmp_path):
    data = png(1, 1, 16, 2, row_of_16_bits(*(257 * value for value in BLUE)))
    assert colors(read(tmp_path, data)).tolist() == [list(BLUE)]


def test_cmyk_is_not_inverted(tmp_path):
    level = read(tmp_path, encoded(quartered().convert("CMYK"), "JPEG"))
    assert corners_of(level) == pytest.approx(CORNERS, abs=LOSSY)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_an_rgb_profile_is_applied(tmp_path, kind):
    picture = Image.new("RGB", (8, 8), (128, 0, 255))
    data = encoded(
        picture, kind, icc_profile=pictures.LINEAR_WITH_RED_AND_BLUE_SWAPPED, quality=100
    )
    assert colors(read(tmp_path, data))[0] == pytest.approx([255, 0, 188], abs=2 * LOSSY)


def test_a_profile_leaves_transparency_alone(tmp_path):
    picture = strip("RGBA", (255, 0, 0, 255), (255, 0, 0, 0))
    level = read(tmp_path, encoded(picture, icc_profile=pictures.LINEAR_WITH_RED_AND_BLUE_SWAPPED))
    assert solid(level) == [[True, False]]
    assert colors(level)[0] == pytest.approx([0, 0, 255], abs=2)


@pytest.mark.parametrize(("mode", "half"), [("L", 128), ("LA", (128, 255)), ("I;16", 0x8080)])
def test_a_grey_profile_is_applied(tmp_path, mode, half):
    data = encoded(Image.new(mode, (1, 1), half), icc_profile=pictures.LINEAR_GREY)
    assert colors(read(tmp_path, data))[0] == pytest.approx([188] * 3, abs=2)


def test_a_cmyk_profile_is_applied(tmp_path):
    cyan = Image.new("CMYK", (8, 8), (255, 0, 0, 0))
    data = encoded(cyan, "JPEG", icc_profile=pictures.GREY_INKS)
    assert colors(read(tmp_path, data))[0] == pytest.approx([119] * 3, abs=4)


@pytest.mark.parametrize(
    "profile", [b"nonsense", pictures.GREY_INKS, pictures.LINEAR_GREY], ids=len
)
def test_a_profile_that_does_not_fit_is_ignored(tmp_path, profile):
    level = read(tmp_path, encoded(quartered(), icc_profile=profile))
    assert np.array_equal(corners_of(level), CORNERS)


@pytest.mark.parametrize("tag", UPRIGHT)
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
def test_the_orientation_tag_is_honoured_before_columns_are_counted(tmp_path, kind, tag):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = tag
    level = read(tmp_path, encoded(quartered(240, 120), kind, exif=exif), columns=12)
    assert (level.columns, level.rows) == (12, 6 if tag < 5 else 24)
    assert corners_of(level) == pytest.approx(UPRIGHT[tag](CORNERS), abs=LOSSY)


@pytest.mark.parametrize("exif", [b"Exif\0\0nonsense", b"Exif\0\0II*\0\xff\xff\xff\x7f"], ids=len)
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_damaged_metadata_does_not_spoil_a_good_picture(tmp_path, kind, exif):
    level = read(tmp_path, encoded(quartered(), kind, exif=exif))
    assert corners_of(level) == pytest.approx(CORNERS, abs=LOSSY)


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_gives_its_first_frame(tmp_path, kind):
    later = [Image.new("RGB", (48, 32), color) for color in (GREEN, BLUE)]
    level = read(tmp_path, encoded(quartered(), kind, save_all=True, append_images=later))
    assert corners_of(level) == pytest.approx(CORNERS, abs=LOSSY)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize(
    ("pixels", "columns", "bricks"),
    [
        ((1, 1), None, (1, 1)),
        ((30, 20), None, (30, 20)),
        ((1200, 900), None, (USUAL_SIDE, USUAL_SIDE * 3 // 4)),
        ((450, 900), None, (USUAL_SIDE // 2, USUAL_SIDE)),
        ((5000, 2), None, (USUAL_SIDE, 1)),
        ((2, 5000), None, (1, USUAL_SIDE)),
        ((1200, 900), 400, (400, 300)),
        ((1200, 900), 1, (1, 1)),
        ((30, 20), 90, (90, 60)),
        ((64, 1), 2048, (2048, 32)),
    ],
    ids=str,
)
def test_proportions_are_kept_at_any_number_of_columns(tmp_path, kind, pixels, columns, bricks):
    level = read(tmp_path, encoded(Image.new("RGB", pixels, RED), kind), columns=columns)
    assert (level.columns, level.rows) == bricks
    assert np.abs(level.cells["color"] - np.array(RED)).max() <= 3


def test_enlarged_pixel_art_stays_crisp(tmp_path):
    level = read(tmp_path, encoded(quartered(2, 2)), columns=10)
    assert np.array_equal(level.cells["color"], CORNERS.repeat(5, axis=0).repeat(5, axis=1))


@pytest.mark.parametrize("mode", ["1", "P", "RGB"])
def test_fine_detail_is_averaged_and_not_sampled(tmp_path, mode):
    stripes = Image.fromarray(np.tile(np.array([0, 255], np.uint8), (40, 20))).convert(mode)
    shades = read(tmp_path, encoded(stripes), columns=10).cells["color"]
    assert shades.min() > 100 and shades.max() < 200


@pytest.mark.parametrize("name", ["wrong.png", "wrong.txt", "wrong.toml", "bare", "LOUD.JPG"])
@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "GIF", "AVIF", "TIFF", "BMP"])
def test_a_mislabelled_picture_is_known_by_its_content(tmp_path, kind, name):
    level = read(tmp_path, encoded(quartered(), kind), name)
    assert corners_of(level) == pytest.approx(CORNERS, abs=LOSSY)


def test_a_picture_may_be_larger_than_the_limit_on_text_files(tmp_path):
    data = encoded(quartered(2600, 2200), compress_level=0)
    assert len(data) > 16 * 2**20
    assert np.array_equal(corners_of(read(tmp_path, data)), CORNERS)


def test_a_phones_heic_is_read_in_a_folder(tmp_path):
    pytest.importorskip("pi_heif")
    (tmp_path / "IMG_0001.HEIC").write_bytes(pictures.HEIC)
    [entry] = read_levels(tmp_path)
    assert (entry.level.columns, entry.level.rows, entry.level.bricks) == (160, 120, 160 * 120)


@pytest.mark.parametrize(
    ("mode", "color"),
    [
        ("I;16", 0x8080),
        ("I;16B", 0x8080),
        ("F", 0.5),
        ("CMYK", (0, 0, 0, 127)),
        ("LAB", (137, 128, 128)),
    ],
)
def test_a_scanners_tiff_keeps_its_shade(tmp_path, mode, color):
    level = read(tmp_path, encoded(Image.new(mode, (2, 2), color), "TIFF"), "scan.tif")
    assert colors(level)[0] == pytest.approx([128] * 3, abs=3)


def test_a_row_that_begins_like_a_bmp_is_a_row(tmp_path):
    assert read(tmp_path, b"BMBMBMBMBMBMBMBMBMBM", "a.txt").columns == 20


def test_a_jpeg_of_200_megapixels_is_read(tmp_path):
    level = read(tmp_path, pictures.grey_jpeg(16_320, 12_240))
    assert (level.columns, level.rows) == (160, 120)
    assert np.all(level.cells["color"] == 128)


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("missing", [1, 2])
def test_a_jpeg_that_lacks_only_its_end_marker_is_whole(tmp_path, progressive, missing):
    data = encoded(quartered(), "JPEG", progressive=progressive)
    assert np.array_equal(read(tmp_path, data[:-missing]).cells, read(tmp_path, data).cells)


def test_large_metadata_does_not_spoil_a_png(tmp_path):
    xmp = b"XML:com.adobe.xmp\0\1\0\0\0" + zlib.compress(b" " * 5_000_000)
    assert colors(read(tmp_path, png(1, 1, 8, 0, b"\0\x40", iTXt=xmp))).tolist() == [[64] * 3]


@pytest.mark.parametrize(
    ("gamma", "chunks", "grey"),
    [(100_000, {}, 127), (45_455, {}, 55), (0, {}, 55), (100_000, {"sRGB": b"\0"}, 55)],
)
def test_a_pngs_gamma_is_honoured(tmp_path, gamma, chunks, grey):
    data = png(1, 1, 8, 0, b"\0\x37", gAMA=struct.pack(">I", gamma), **chunks)
    assert colors(read(tmp_path, data)).tolist() == [[grey] * 3]


def test_dark_art_on_transparency_is_lightened_and_keeps_its_shading(tmp_path):
    greys = [0, 30, 120, 200, 255]
    picture = strip("LA", (0, 0), *[(grey, 255) for grey in greys])
    shades = colors(read(tmp_path, encoded(picture)))[1:, 0]
    assert shades[0] >= 128 and shades[-1] == 255 and np.all(np.diff(shades) > 0)


def test_black_inside_light_art_stays_black(tmp_path):
    picture = strip("LA", (0, 0), (255, 255), (0, 255), (255, 255), (0, 0))
    assert colors(read(tmp_path, encoded(picture)))[1:4, 0].tolist() == [255, 0, 255]


@pytest.mark.parametrize("thickness", [1, 3, 5])
def test_thin_lines_on_transparency_are_bricks_of_their_colour(tmp_path, thickness):
    picture = Image.new("RGBA", (1600, 800), (*GREEN, 0))
    ImageDraw.Draw(picture).line([(0, 104), (1600, 104)], RED, thickness)
    ImageDraw.Draw(picture).line([(0, 200), (1600, 790)], RED, thickness)
    picture.putpixel((1500, 5), RED)
    level = read(tmp_path, encoded(picture))
    bricks = np.array(solid(level))
    assert bricks[10].all() and bricks[15:].any(axis=0).all() and not bricks[:10].any()
    assert level.bricks < 4 * 160
    assert np.abs(level.cells["color"][bricks] - np.array(RED)).max() <= 2


def test_a_filled_shape_does_not_grow(tmp_path):
    picture = Image.new("RGBA", (1600, 800))
    picture.paste(RED, (97, 97, 203, 203))
    assert read(tmp_path, encoded(picture)).bricks == 100


def test_a_damaged_picture_keeps_its_place_in_a_folder(tmp_path):
    good = encoded(quartered())
    for name, data in (("1.png", good), ("2.png", good[:60]), ("10.png", good)):
        (tmp_path / name).write_bytes(data)
    assert [entry.level is not None for entry in read_levels(tmp_path)] == [True, False, True]


def test_the_command_line_passes_columns_on(tmp_path, capsys):
    (tmp_path / "a.png").write_bytes(encoded(quartered()))
    assert main(["check", str(tmp_path / "a.png"), "--columns", "12", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["columns"], report["rows"], report["bricks"]) == (12, 8, 96)
