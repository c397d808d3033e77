"""Each scene gives the hash that it gives in C."""

import os
import unittest
from pathlib import Path

import yomp
from scenes import (
    DT,
    Hash,
    Hopper,
    Hopping,
    make_course,
    make_crew,
    make_gate,
    make_world,
    play_stage,
    step_crowd,
)


class Hashes(unittest.TestCase):
    def setUp(self):
        self.hash = Hash()

    def assert_as_in_c(self, scene):
        lines = Path(os.environ["YOMP_HASHES"]).read_text().splitlines()
        self.assertIn(f"{scene} {self.hash.take()}", lines)

    def test_crowd(self):
        crowd = yomp.Crowd(make_world())
        for y in range(1, 9):
            crowd.send(crowd.add_unit((2, y)), (18, 5))
        for _ in range(300):
            step_crowd(crowd, self.hash)
        self.assert_as_in_c("crowd")

    def test_brains_and_draw(self):
        def tally(turn):
            self.hash.mix(turn.arguments[0])
            return False

        world = make_world()
        crowd = yomp.Crowd(world)
        leaf = yomp.Leaf("tally", tally, least_arguments=1, is_condition=True)
        brain = yomp.Brain("reactive_selector\n  tally 7\n  chase\n", [leaf])
        arena = yomp.Arena(driver=crowd, sight=world)
        arena.add_actor((2, 5), body=crowd.add_unit((2, 5)), brain=brain)
        arena.add_actor((8, 7), faction=1)
        for _ in range(60):
            step_crowd(crowd, self.hash)
            arena.step(DT)
        self.assert_as_in_c("brains")

        for each in (world, crowd, arena):
            each.draw(self.hash)
        self.assert_as_in_c("draw")

    def test_platform_and_snapshots(self):
        course = make_course()
        course.add_piece(yomp.PieceKind.SOLID, (320, 256), (64, 64))
        stage, atlas = yomp.Stage(course), yomp.Atlas(course)
        stage.add_character((48, 288))
        crew = make_crew(atlas, (592, 288))
        history = yomp.History(course, stage, atlas, crew)
        play_stage(stage, crew, 30, self.hash)
        snapshot = history.save()
        play_stage(stage, crew, 170, self.hash)
        self.assert_as_in_c("platform")

        history.restore(history.read(history.write(snapshot)))
        play_stage(stage, crew, 170, self.hash)
        self.assert_as_in_c("snapshots")

    def test_teams(self):
        _, stage, team = make_gate()
        play_stage(stage, team, 400, self.hash)
        self.assertTrue(stage.info.won)
        self.assert_as_in_c("teams")

    def test_physics(self):
        course, physics, player = make_course(), Hopping(), Hopper(48, 288)
        course.add_piece(yomp.PieceKind.ONEWAY, (520, 228), (240, 8))
        crew = make_crew(yomp.Atlas(course, physics=physics), (560, 224))
        for frame in range(240):
            seen = yomp.Observation([yomp.Character(physics.read(player), (24, 40))], frame=frame)
            physics.step(player, crew.step(seen)[0])
            self.hash.mix(player.x, player.y)
        self.assert_as_in_c("physics")
