"""Draws the lab's current exhibit into its pane. It needs no GL until it first draws."""

import math

import moderngl

from glbreakout.core.assets import asset_folder
from glbreakout.lab.exhibit import Exhibit, ExhibitFrame, ExhibitPass
from glbreakout.lab.tuning import TunedShaders
from glbreakout.render.canvas import Canvas
from glbreakout.render.frame_uniforms import FrameUniformBuffer
from glbreakout.render.passes.canvas import draw_quads, quad_program
from glbreakout.render.programs import Shaders, TextureUnit
from glbreakout.render.scene import Scene
from glbreakout.render.textures import Textures

BACKGROUND = (0.003, 0.002, 0.007, 1.0)
CORNER = 10.0  # menu units


class ExhibitRenderer:
    def __init__(self) -> None:
        self.frame: ExhibitFrame | None = None
        self.folder = asset_folder("shaders")  # until a renderer says otherwise
        self.revision = 0  # grows when the files may have changed
        self.error: str | None = None
        self._followed: tuple[Shaders, int] | None = None
        self._compositor: ExhibitCompositor | None = None
        self._passes: dict[Exhibit, ExhibitPass] = {}
        self._fresh: set[Shaders] = set()  # reloaded since the last change

    def draw(
        self, game: Shaders, textures: Textures, scene: Scene, output: moderngl.Framebuffer
    ) -> None:
        if (frame := self.frame) is None:
            return
        # The window already watches the folder, for the game's own programs.
        if self._followed != (game, game.generation):
            self._followed, self.folder = (game, game.generation), game.folder
            self.revision += 1
            self._fresh.clear()
        if self._compositor is None:
            self._compositor = ExhibitCompositor(TunedShaders(game.context, game.folder))
        if (exhibit := frame.exhibit) not in self._passes:
            shaders = TunedShaders(
                game.context, game.folder, exhibit.constants, exhibit.substitutes
            )
            self._passes[exhibit] = exhibit.render_pass(shaders, scene.art)

        render_pass, common = self._passes[exhibit], self._compositor.shaders
        for shaders in (render_pass.shaders, common):
            shaders.meter = game.meter
            if shaders not in self._fresh:
                self._fresh.add(shaders)
                shaders.reload_changed()
        self.error = render_pass.shaders.error or common.error
        if render_pass.shaders.can_draw and common.can_draw:
            textures.atlas.use(TextureUnit.MASK)
            self._compositor.show(render_pass, frame, scene, output)

    def release(self) -> None:
        for part in (self._compositor, *self._passes.values()):
            if part:
                part.release()
        self.frame = self._compositor = None
        self._passes.clear()


class ExhibitCompositor:
    """What all exhibits share: a floating-point picture, and the way from it to the screen."""

    def __init__(self, shaders: TunedShaders) -> None:
        self.shaders = shaders
        self._block = FrameUniformBuffer(shaders)
        self._target = shaders.target()
        self._window = shaders.program("post/screen.vert", "lab/window.frag")
        self._shapes = quad_program(shaders, "ui/shape.frag", ["DIRECT"])
        self._letters = quad_program(shaders, "ui/text.frag", ["DIRECT"])

    def show(
        self,
        render_pass: ExhibitPass,
        frame: ExhibitFrame,
        scene: Scene,
        output: moderngl.Framebuffer,
    ) -> None:
        scale = scene.viewport.pixels[0] / scene.viewport.rect.width
        left, top, width, height = (max(round(side * scale), 1) for side in frame.rect)
        bottom = scene.viewport.pixels[1] - top - height
        shrink = max(round(width / (frame.step.pixels_across or width)), 1)

        uniforms, notes = render_pass.uniforms(frame), Canvas(scene.art)
        self._target.draw_into((width // shrink, height // shrink))
        self._target.framebuffer.clear(*BACKGROUND)
        self._block.use(uniforms, self._target.texture.width, scene.comfort)
        render_pass.shaders.tune(
            frame.exhibit.steps.index(frame.step), {**frame.constants, **frame.step.pinned}
        )
        render_pass.draw(frame, notes)
        pictures = render_pass.finish(frame, self._target.texture)

        output.use()
        columns = math.isqrt(len(pictures))
        size = (width // columns, height // columns)
        for place, picture in enumerate(pictures):
            row, column = divmod(place, columns)
            output.viewport = (
                left + column * size[0],
                bottom + height - (row + 1) * size[1],
                *size,
            )
            picture.use(TextureUnit.SOURCE)
            self._window.set(encoded=picture.dtype == "f1", size=size, corner=CORNER * scale)
            self._window.draw(vertices=3)

        output.viewport = (left, bottom, width, height)
        self._block.use(uniforms, width, scene.comfort)
        draw_quads(self._shapes, notes.shapes)
        draw_quads(self._letters, notes.letters)

    def release(self) -> None:
        self.shaders.release()
        self._block.release()
