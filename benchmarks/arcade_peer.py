# /// script
# dependencies = ["arcade>=3.3,<4"]
# ///
"""Arcade's frame on a scene that benchmarks/frame.py sends as JSON. It prints its mean seconds.

Arcade pins older versions of pymunk and Pillow, so this runs in an environment of its own.
"""

import json
import os
import sys
import time

os.environ["ARCADE_HEADLESS"] = "1"
import arcade

UNIT = 16  # pixels to a unit of the scene: sprites have whole-pixel sizes
TICK = 1 / 120


def play(window, scene):
    width, height = scene["width"] * UNIT, scene["height"] * UNIT
    bricks = arcade.SpriteList(use_spatial_hash=True, spatial_hash_cell_size=2 * UNIT)
    for x, y in scene["bricks"]:
        brick = arcade.SpriteSolidColor(2 * UNIT, UNIT, x * UNIT, y * UNIT, arcade.color.RED)
        brick.properties["hits"] = scene["hits"]
        bricks.append(brick)
    balls, size = arcade.SpriteList(), round(2 * scene["radius"] * UNIT)
    for x, y, across, down in scene["balls"]:
        ball = arcade.SpriteSolidColor(size, size, x * UNIT, y * UNIT)
        ball.velocity = across * scene["speed"] * UNIT * TICK, down * scene["speed"] * UNIT * TICK
        balls.append(ball)
    camera = arcade.Camera2D(position=(0, 0), projection=arcade.LRBT(0, width, 0, height))

    def tick():
        for ball in balls:
            (x, y), (across, down) = ball.position, ball.velocity
            across = across if 0 < x + across < width else -across
            down = down if 0 < y + down < height else -down
            ball.position = x + across, y + down
            for brick in arcade.check_for_collision_with_list(ball, bricks)[:1]:
                ball.position, down = (x, y), -down
                brick.properties["hits"] -= 1
                if not brick.properties["hits"]:
                    brick.remove_from_sprite_lists()
            ball.velocity = across, down

    def draw():
        window.clear()
        bricks.draw()
        balls.draw()
        window.ctx.finish()

    camera.use()
    draw()
    start = time.process_time()
    for _ in range(scene["frames"]):
        tick()
        tick()
        draw()
    return (time.process_time() - start) / scene["frames"]


if __name__ == "__main__":
    window = arcade.Window(1280, 720, antialiasing=False)
    for line in sys.stdin:
        print(play(window, json.loads(line)), flush=True)
