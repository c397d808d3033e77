"""A platformer with a player class of its own. Yomp pilots a second such player, by keys alone.

usage: python platformer.py [--frames N] [--screenshot FILE]
The arrow keys and space move you, and the other one chases you. Tab shows its route.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from dataclasses import dataclass

import pygame
import yomp

TILE = 32
LEVEL = [
    "                    ",
    "                    ",
    "                    ",
    "               #####",
    "         ####       ",
    "                    ",
    "   ####             ",
    "                    ",
    "         ##         ",
    "         ##         ",
    "####################",
]
SIZE = (len(LEVEL[0]) * TILE, len(LEVEL) * TILE)


# The game's own code, which knows nothing of Yomp.

WIDTH, HEIGHT = 20, 28
RUN_SPEED, JUMP_SPEED, GRAVITY = 3, 11.5, 0.5  # in pixels and frames


def is_blocked(x: float, y: float) -> bool:
    """For a player whose feet are there."""
    if not WIDTH / 2 <= x <= SIZE[0] - WIDTH / 2 or not HEIGHT <= y < SIZE[1]:
        return True
    columns = slice(int((x - WIDTH / 2) // TILE), int(-(-(x + WIDTH / 2) // TILE)))
    rows = LEVEL[int((y - HEIGHT) // TILE) : int(-(-y // TILE))]
    return any("#" in row[columns] for row in rows)


@dataclass
class Player:
    x: float  # of the middle of its feet
    y: float
    vx: float = 0
    vy: float = 0

    def stands(self) -> bool:
        return self.vy >= 0 and is_blocked(self.x, self.y + 0.01)

    def update(self, left: bool, right: bool, jump: bool) -> None:
        self.vx = RUN_SPEED * (right - left)
        self.vy = -JUMP_SPEED if jump and self.stands() else self.vy + GRAVITY
        if is_blocked(self.x + self.vx, self.y):
            self.vx = 0
        self.x += self.vx
        if not is_blocked(self.x, self.y + self.vy):
            self.y += self.vy
            return
        if self.vy > 0:
            self.y = (self.y + self.vy) // TILE * TILE
        self.vy = 0

    def draw(self, screen: pygame.surface.Surface, color: str) -> None:
        box = pygame.Rect(self.x - WIDTH / 2, self.y - HEIGHT, WIDTH, HEIGHT)
        pygame.draw.rect(screen, color, box, border_radius=6)


# All that Yomp needs: to try keys on copies of a Player, and to see where they end up.


class PlayerPhysics(yomp.Physics[Player]):
    figures = yomp.BodyDef(
        size=(WIDTH, HEIGHT),
        run_speed=RUN_SPEED * 60,
        jump_speed=JUMP_SPEED * 60,
        gravity=GRAVITY * 60 * 60,
        air_jumps=0,
    )

    def place(self, motion: yomp.Motion, mechanisms: Sequence[yomp.Mechanism] = ()) -> Player:
        (x, y), (vx, vy) = motion.position, motion.velocity
        return Player(x, y, vx / 60, vy / 60)

    def step(
        self, state: Player, keys: yomp.Keys, mechanisms: Sequence[yomp.Mechanism] = ()
    ) -> Player:
        state.update(yomp.Keys.LEFT in keys, yomp.Keys.RIGHT in keys, yomp.Keys.JUMP in keys)
        return state

    def read(self, state: Player) -> yomp.Motion:
        footing = yomp.Footing.GROUND if state.stands() else yomp.Footing.AIR
        return yomp.Motion((state.x, state.y), (state.vx * 60, state.vy * 60), footing)


class Lines(yomp.Draw):
    def __init__(self, screen: pygame.surface.Surface) -> None:
        self.screen = screen

    def line(self, points: list[yomp.Vec2], color: int) -> None:
        if len(points) > 1:
            pygame.draw.lines(self.screen, pygame.Color(color), False, points, 2)


def draw_level(screen: pygame.surface.Surface) -> None:
    screen.fill("aliceblue")
    for row, line in enumerate(LEVEL):
        for column, tile in enumerate(line):
            if tile == "#":
                screen.fill("slategray", (column * TILE, row * TILE, TILE - 1, TILE - 1))


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--frames", type=int, help="stop after so many, and do not wait for them")
    parser.add_argument("--screenshot", help="save the last frame here")
    options = parser.parse_args()

    physics = PlayerPhysics()
    course = yomp.Course(SIZE, TILE)
    course.add_tiles(yomp.PieceKind.SOLID, LEVEL)
    crew = yomp.Crew(yomp.Atlas(course, physics=physics))
    chaser, you = players = [Player(48, 320), Player(600, 96)]
    pilot = crew.add_pilot(character=0)
    crew.send(pilot, character=1, tolerance=TILE)

    pygame.display.init()
    screen, clock = pygame.display.set_mode(SIZE), pygame.time.Clock()
    frame, shows_route = 0, True
    while frame != options.frames:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            shows_route ^= event.type == pygame.KEYDOWN and event.key == pygame.K_TAB

        seen = [yomp.Character(physics.read(each), (WIDTH, HEIGHT), each) for each in players]
        keys = crew.step(yomp.Observation(seen, frame=frame))
        physics.step(chaser, keys[0])
        held = pygame.key.get_pressed()
        you.update(held[pygame.K_LEFT], held[pygame.K_RIGHT], held[pygame.K_SPACE])

        draw_level(screen)
        if shows_route:
            crew.draw(Lines(screen))
        you.draw(screen, "seagreen")
        chaser.draw(screen, "orangered")
        pygame.display.flip()
        clock.tick(0 if options.frames else 60)
        frame += 1

    if options.screenshot:
        pygame.image.save(screen, options.screenshot)
    print(f"The chaser is at {chaser.x:.0f}, {chaser.y:.0f}: {crew.get_pilot(pilot).state}")


if __name__ == "__main__":
    main()
