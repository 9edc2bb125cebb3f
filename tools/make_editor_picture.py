"""Renders the picture of docs/editor.md.

Run: uv run tools/make_editor_picture.py
"""

import tempfile
from pathlib import Path

from glbreakout.audio.player import Audio
from glbreakout.core.inputs import Press
from glbreakout.desktop.startup import create_services
from glbreakout.editor.screen import open_editor
from glbreakout.render.art import Art
from glbreakout.render.offscreen import OffscreenContext
from glbreakout.render.renderer import Quality, Renderer
from glbreakout.render.viewport import Viewport

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "pictures" / "editor.webp"
LEVEL = """
name = "Fairground"
bricks = '''
..............
.PP........PP.
.P$........$P.
..............
'''
[legend]
u = "bumper"
[[groups]]
bricks = "RYRYRYRYRYRYRY"
at = [50, 24]
ring = 16
spin = 30
[[groups]]
bricks = "u"
at = [50, 24]
size = [10, 10]
[[groups]]
bricks = "GG"
at = [17, 18]
offset = [0, 20]
swing = 22
[[groups]]
bricks = "GG"
at = [83, 18]
offset = [0, 20]
swing = -22
[[groups]]
bricks = "WCCBBCC"
path = [[20, 64], [26, 52], [74, 52], [80, 64], [50, 69]]
seconds = 10
curve = true
chain = true
"""


def main():
    art = Art()
    with tempfile.TemporaryDirectory() as home, OffscreenContext() as headless:
        file = Path(home) / "fairground.toml"
        file.write_text(LEVEL, encoding="utf-8")
        services = create_services(Path(home), art, Audio())
        open_editor(services, file)
        for key in ("g", "left_bracket", *["period"] * 34):
            services.handle(Press(key=key))
        editor = services.screens.top
        while not editor.checks.is_current(editor.tool_state.document):
            services.update(1.0)
        services.update(1.0)
        scene = services.scene(Viewport((1280, 720)))
        headless.picture(Renderer(headless.context, art, Quality.HIGH), scene).save(
            PICTURE, quality=88
        )
        services.close()


if __name__ == "__main__":
    main()
