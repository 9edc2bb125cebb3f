"""Chooses the tutorial hint that shows above the paddle."""

from glbreakout.core.actions import Action
from glbreakout.core.inputs import Device
from glbreakout.modes.campaign import Campaign
from glbreakout.screens.paddle_input import control_name
from glbreakout.sim.entities import NEVER
from glbreakout.sim.rules import ticks
from glbreakout.ui.services import Services

MOVE_WITH = {Device.MOUSE: "the mouse", Device.GAMEPAD: "the stick"}


def hint(services: Services, run: Campaign) -> str:
    world, launch = run.world, control_name(services, Action.LAUNCH)
    paddle, teaching = world.paddles[0], run.number == 1
    if world.ends_at is not None or not len(world.balls):
        return ""
    if not world.balls.count_flying():
        return _while_serving(services, run, teaching)
    if run.ruleset.beam.is_ready:
        return f"Finishing shot!  Line it up, then {launch}"
    if paddle.shot_at == NEVER and world.stats.guns:
        return f"{launch} to shoot"
    if not teaching:
        return ""
    if len(world.drops) and world.bricks_broken < 15:
        return "Catch round drops, and dodge spiky ones"
    return "The paddle's ends send the ball sideways" if world.ball_ticks < ticks(4) else ""


def _while_serving(services: Services, run: Campaign, teaching: bool) -> str:
    world = run.world
    launch = f"{control_name(services, Action.LAUNCH)} to launch"
    if teaching and not world.paddles[0].moved_at:
        left, right = (control_name(services, action) for action in (Action.LEFT, Action.RIGHT))
        keys = f"{left} {right} or the mouse"
        return f"Move with {MOVE_WITH.get(services.controls.device, keys)}  ·  {launch}"
    if run.ruleset.lives_lost and world.rules.can_rewind:
        return f"{launch}, or hold {control_name(services, Action.REWIND)} to rewind"
    return "" if world.stats.sticky and not teaching else launch
