"""Draws a shot of an exhibit into its place on the screen. It needs no GL until it first draws."""

import math

import moderngl

from glbreakout.core.assets import asset_folder
from glbreakout.lab.exhibit import Exhibit, Rig, Shot
from glbreakout.lab.tuning import TunedShaders
from glbreakout.render.canvas import Canvas
from glbreakout.render.frame_uniforms import FrameUniformBuffer
from glbreakout.render.passes.canvas import RECORD, draw_quads
from glbreakout.render.programs import Shaders, Unit
from glbreakout.render.renderer import Renderer
from glbreakout.render.scene import Scene

GROUND = (0.003, 0.002, 0.007, 1.0)
CORNER = 10.0  # menu units


class Showcase:
    def __init__(self) -> None:
        self.shot: Shot | None = None
        self.folder = asset_folder("shaders")  # until a renderer says otherwise
        self.revision = 0  # grows when the files may have changed
        self.error: str | None = None
        self._followed: tuple[Shaders, int] | None = None
        self._projector: Projector | None = None
        self._rigs: dict[Exhibit, Rig] = {}
        self._fresh: set[Shaders] = set()  # reloaded since the last change

    def draw(self, renderer: Renderer, scene: Scene, output: moderngl.Framebuffer) -> None:
        if (shot := self.shot) is None:
            return
        game = renderer.shaders
        # The window already watches the folder, for the game's own programs.
        if self._followed != (game, game.generation):
            self._followed, self.folder = (game, game.generation), game.folder
            self.revision += 1
            self._fresh.clear()
        if self._projector is None:
            self._projector = Projector(TunedShaders(game.context, game.folder))
        if (exhibit := shot.exhibit) not in self._rigs:
            shaders = TunedShaders(game.context, game.folder, exhibit.constants, exhibit.stand_ins)
            self._rigs[exhibit] = exhibit.rig(shaders, scene.art)

        rig, common = self._rigs[exhibit], self._projector.shaders
        for shaders in (rig.shaders, common):
            shaders.meter = game.meter
            if shaders not in self._fresh:
                self._fresh.add(shaders)
                shaders.reload_changed()
        self.error = rig.shaders.error or common.error
        if rig.shaders.can_draw and common.can_draw:
            renderer.textures.sheet.use(Unit.MASK)
            self._projector.show(rig, shot, scene, output)

    def release(self) -> None:
        for part in (self._projector, *self._rigs.values()):
            if part:
                part.release()
        self.shot = self._projector = None
        self._rigs.clear()


class Projector:
    """What all exhibits share: a floating-point picture, and the way from it to the screen."""

    def __init__(self, shaders: TunedShaders) -> None:
        self.shaders = shaders
        self._block = FrameUniformBuffer(shaders)
        self._target = shaders.target()
        self._window = shaders.program("screen.vert", "lab/window.frag")
        self._shapes = shaders.program("sprite.vert", "shape.frag", ["DIRECT"], RECORD)
        self._letters = shaders.program("sprite.vert", "text.frag", ["DIRECT"], RECORD)

    def show(self, rig: Rig, shot: Shot, scene: Scene, output: moderngl.Framebuffer) -> None:
        scale = scene.viewport.pixels[0] / scene.viewport.rect.width
        left, top, width, height = (max(round(side * scale), 1) for side in shot.rect)
        bottom = scene.viewport.pixels[1] - top - height
        shrink = max(round(width / (shot.step.pixels_across or width)), 1)

        uniforms, notes = rig.uniforms(shot), Canvas(scene.art)
        self._target.draw_into((width // shrink, height // shrink))
        self._target.framebuffer.clear(*GROUND)
        self._block.use(uniforms, self._target.texture.width, scene.comfort)
        rig.shaders.tune(
            shot.exhibit.steps.index(shot.step), {**shot.constants, **shot.step.pinned}
        )
        rig.draw(shot, notes)
        pictures = rig.finish(shot, self._target.texture)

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
            picture.use(Unit.SOURCE)
            self._window.set(encoded=picture.dtype == "f1", size=size, corner=CORNER * scale)
            self._window.draw(vertices=3)

        output.viewport = (left, bottom, width, height)
        self._block.use(uniforms, width, scene.comfort)
        draw_quads(self._shapes, notes.shapes)
        draw_quads(self._letters, notes.letters)

    def release(self) -> None:
        self.shaders.release()
        self._block.release()
