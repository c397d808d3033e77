"""The scenes of ../reference.c, and what the other tests build on."""

import math
from dataclasses import dataclass
from pathlib import Path

import yomp
from yomp import Keys, PieceKind

ROOT = Path(__file__).resolve().parents[3]
DT = 1 / 60


class Hash(yomp.Draw):
    value = 0

    def mix(self, *numbers):
        for number in numbers:
            self.value = (self.value * 65599 + math.floor(abs(number) * 2**30)) % (2**31 - 1)

    def take(self):
        value, self.value = self.value, 0
        return value

    def line(self, points, color):
        self.mix(*(part for point in points for part in point), color / 65536)

    polygon = line

    def circle(self, center, radius, color):
        self.mix(radius, *center, color / 65536)

    def text(self, center, text, color):
        self.mix(text.encode()[0], *center, color / 65536)


def make_world():
    world = yomp.World((20, 10))
    world.add_shape((10, 5), (1, 6))
    return world


def make_course():
    course = yomp.Course((640, 320), 32)
    course.add_piece(PieceKind.SOLID, (320, 304), (640, 32))
    return course


def make_crew(atlas, point):
    crew = yomp.Crew(atlas)
    crew.send(crew.add_pilot(0), point=point)
    return crew


def make_gate(**team):
    """A stage whose two characters must hold a door for each other, and their team."""
    course = make_course()
    door = course.add_piece(PieceKind.DOOR, (320, 144), (32, 288))
    for x in (160, 480):
        course.wire(course.add_piece(PieceKind.PLATE, (x, 284), (32, 8)), door)
    course.add_piece(PieceKind.GOAL, (592, 264), (64, 48))
    stage, atlas, team = yomp.Stage(course), yomp.Atlas(course), yomp.Team(course, **team)
    for x in (48, 96):
        team.add_member(atlas, stage.add_character((x, 288)))
    return course, stage, team


def step_crowd(crowd, mixer):
    crowd.step(DT)
    for position in crowd.positions().tolist():
        mixer.mix(*position)


def play_stage(stage, driver, frames, mixer=None):
    for _ in range(frames):
        seen = stage.observe()
        for character in seen.characters if mixer else ():
            mixer.mix(*character.motion.position)
        stage.step(driver.step(seen))


@dataclass
class Hopper:
    x: float
    y: float
    vx: float = 0
    vy: float = 0

    def is_grounded(self):
        return self.vy == 0 and (self.y == 288 or (self.y == 224 and self.x > 388))


class Hopping(yomp.Physics):
    figures = yomp.BodyDef(jump_speed=615, air_jumps=0)

    def place(self, motion, mechanisms):
        return Hopper(*motion.position, *motion.velocity)

    def step(self, body, keys, mechanisms=()):
        body.vx = 240 * (Keys.RIGHT in keys) - 240 * (Keys.LEFT in keys)
        body.vy = -615 if Keys.JUMP in keys and body.is_grounded() else body.vy + 30
        body.x = min(max(body.x + body.vx / 60, 12), 628)
        ground = 224 if body.y <= 224 and body.x > 388 else 288
        body.y = min(body.y + body.vy / 60, ground)
        if body.y == ground:
            body.vy = 0
        return body

    def read(self, body):
        footing = yomp.Footing.GROUND if body.is_grounded() else yomp.Footing.AIR
        return yomp.Motion((body.x, body.y), (body.vx, body.vy), footing)
