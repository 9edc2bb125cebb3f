"""A saved shader takes effect; a faulty one is named, and the last good one carries on."""

import numpy as np
import pytest

from glbreakout.render.renderer import Quality, Renderer
from glbreakout.render.shader_source import ShaderError, Source, read_source
from tests.render.measures import changed
from tests.render.staging import posed
from tests.render.studio import ShaderCopy
from tests.sim.worlds import EVERY_KIND, cells_of


class Workbench:
    def __init__(self, studio, folder):
        self.shaders = ShaderCopy(studio.shaders.folder, folder)
        self.renderer = Renderer(
            studio.headless.context, studio.art, Quality.LOW, shader_folder=folder
        )
        scene = studio.scene(posed(cells_of(*EVERY_KIND), (50, 30)))
        self.picture = lambda: np.array(studio.headless.picture(self.renderer, scene), int)

    def save(self, name, text):
        self.shaders.save(name, text)
        self.renderer.shaders.reload_changed()
        return self.renderer.shaders.error


@pytest.fixture(scope="module")
def bench(studio, tmp_path_factory):
    bench = Workbench(studio, tmp_path_factory.mktemp("reloading") / "shaders")
    yield bench
    bench.renderer.release()


def with_line(text, line, before):
    """The text with one more line, and that line's number."""
    head, found, tail = text.partition(before)
    assert found
    return f"{head}{line}\n{found}{tail}", head.count("\n") + 1


@pytest.mark.parametrize("fault", ["const float OOPS = no_such_name;", "float float oops;"])
@pytest.mark.parametrize("file", ["brick.frag", "brick.vert", "glitter.glsl", "frame.glsl"])
def test_an_error_names_the_real_file_and_line_and_the_last_program_runs_on(bench, file, fault):
    before, good = bench.picture(), bench.shaders.read(file)
    text, line = with_line(good, fault, before="// Try this")
    error = bench.save(file, text)
    while_broken = bench.picture()
    assert bench.save(file, good) is None
    assert error.startswith(f"{bench.shaders.folder / file}:{line}: ") and "\n" not in error
    assert np.array_equal(while_broken, before)


def test_a_missing_include_is_named_with_the_line_that_asks_for_it(bench):
    good = bench.shaders.read("glitter.glsl")
    text, line = with_line(good, '#include "nowhere.glsl"', before="#include")
    error = bench.save("glitter.glsl", text)
    bench.save("glitter.glsl", good)
    assert f"glitter.glsl:{line}: " in error and "nowhere.glsl" in error


def test_stages_that_disagree_are_reported_and_the_last_program_runs_on(bench):
    before, good = bench.picture(), bench.shaders.read("ball.frag")
    unfed = "#version 330 core\nin mat4 place;\nout vec4 color;\nvoid main() { color = place[0]; }"
    error = bench.save("ball.frag", unfed)
    while_broken = bench.picture()
    bench.save("ball.frag", good)
    assert "ball.frag" in error and "place" in error
    assert np.array_equal(while_broken, before)


@pytest.mark.parametrize("file", ["brick.frag", "backdrop.frag"])
def test_a_saved_shader_shows_even_if_it_no_longer_uses_its_inputs(bench, file):
    before, good = bench.picture(), bench.shaders.read(file)
    magenta = "#version 330 core\nout vec4 color;\nvoid main() { color = vec4(1, 0, 1, 1); }"
    error = bench.save(file, magenta)
    edited = bench.picture()
    bench.save(file, good)
    assert error is None and changed(edited, before).mean() > 0.1
    assert np.array_equal(bench.picture(), before)


def test_a_file_is_included_once_and_defines_follow_the_version(tmp_path):
    (tmp_path / "lab").mkdir()
    (tmp_path / "a.glsl").write_text('#include "b.glsl"\nA')
    (tmp_path / "b.glsl").write_text('#include "a.glsl"\nB')
    main = tmp_path / "lab/main.frag"
    main.write_text('#version 330\n#include "../a.glsl"\n#include "../b.glsl"\nM')
    source = read_source(main, ["ON"])
    assert source.lines == ["#version 330", "#define ON", "B", "A", "M"]
    assert source.origins[2:] == [(tmp_path / "b.glsl", 2), (tmp_path / "a.glsl", 2), (main, 4)]
    with pytest.raises(ShaderError, match=r"gone\.frag"):
        read_source(tmp_path / "gone.frag")


@pytest.mark.parametrize(
    "log",
    [
        "0:1(4): warning: unused\n0:2(3): error: no such name",
        "0(2) : error C1008: no such name",
        "ERROR: 0:2: no such name",
    ],
    ids=["Mesa", "NVIDIA", "Apple"],
)
def test_each_drivers_way_of_placing_an_error_is_understood(log):
    source = Source(["", ""], [("main.frag", 1), ("deep.glsl", 40)])
    message = str(source.explain(log))
    assert message.startswith("deep.glsl:40: ") and message.endswith("no such name")


def test_a_uniform_of_another_type_is_an_error_and_not_a_crash(bench):
    before, good = bench.picture(), bench.shaders.read("brick.vert")
    changed_type = good.replace("uniform float arrival;", "uniform vec2 arrival;")
    error = bench.save("brick.vert", changed_type.replace("(arrival -", "(arrival.x -"))
    while_broken = bench.picture()
    bench.save("brick.vert", good)
    assert "brick.vert" in error and "type" in error
    assert np.array_equal(while_broken, before)


def test_a_lazy_reload_shows_at_once_and_soon_finds_faults_in_what_is_not_drawn(bench):
    shaders, before = bench.renderer.shaders, bench.picture()
    good = {name: bench.shaders.read(name) for name in ("brick.frag", "speck.frag")}
    bench.shaders.save("brick.frag", good["brick.frag"].replace(" + flakes,", " * 0.0,"))
    bench.shaders.save("speck.frag", good["speck.frag"] + "oops")
    shaders.reload_changed(lazily=True)
    after, at_first = bench.picture(), shaders.error
    for _ in range(40):
        shaders.compile_one_ahead()
    later = shaders.error
    for name, text in good.items():
        bench.save(name, text)
    assert changed(before, after).any()
    assert at_first is None and "speck.frag" in later
