"""Every side-view class."""

import dataclasses
import struct
import unittest

import yomp
from scenes import Hopper, Hopping, make_course, make_crew, make_gate, play_stage
from top_down_test import draws
from yomp import Keys, PieceKind


class Courses(unittest.TestCase):
    def test_pieces_and_mechanisms(self):
        course = make_course()
        revision = course.info.revision
        plate = course.add_piece(PieceKind.PLATE, (100, 284), (32, 8), name="plâte")
        door = course.add_piece(PieceKind.DOOR, (320, 256), (32, 64))
        course.change_piece(door, open_speed=32)
        course.wire(plate, door)
        self.assertEqual((course.get_piece(plate).name, course.wires(door)), ("plâte", [plate]))
        self.assertEqual(course.pieces(kinds=[PieceKind.DOOR]), [door])
        self.assertEqual(course.pieces(yomp.Bounds((90, 281), (95, 283))), [plate])
        self.assertTrue(course.edits(revision))
        self.assertEqual((course.mechanism_of(door), course.piece_of(0)), (1, plate))

        half_open = course.predict(1, True, 0.5, yomp.Mechanism())
        self.assertEqual(half_open.progress, 0.5)
        later = course.advance([yomp.Mechanism(progress=1), yomp.Mechanism()], 0.5)
        self.assertEqual(later[1], half_open)
        self.assertEqual(len(course.mechanism_bounds(1, half_open)), 2)
        course.remove_piece(door)
        self.assertIsNone(course.mechanism_of(door))

        ids = course.add_tiles(yomp.PieceDef(PieceKind.ONEWAY, firm=True), ["..", ".#"])
        tile = course.get_piece(ids[1][1])
        self.assertEqual((tile.center, tile.firm), ((48, 48), True))

    def test_a_body_moves_as_a_stage_does(self):
        course = make_course()
        body, stage = yomp.Body(course, run_speed=100), yomp.Stage(course)
        self.assertEqual(body.get_def().gravity, 1800)
        stage.add_character((48, 288), body=yomp.BodyDef(run_speed=100))
        state = body.place(yomp.Motion((48, 288), air_jumps=1))
        for _ in range(20):
            state = body.step(state, Keys.RIGHT | Keys.JUMP)
            stage.step([Keys.RIGHT | Keys.JUMP])
        self.assertEqual(stage.observe().characters[0].state, state)
        self.assertEqual(state.motion.velocity.x, 100)
        self.assertTrue(draws(course, stage.observe()))

    def test_the_games_own_acts(self):
        _, stage, _ = make_gate()
        stage.teleport(0, (160, 288))
        stage.step()
        self.assertEqual([each.kind for each in stage.events], [yomp.StageEventKind.PRESSED])
        stage.send_to_checkpoint(0)
        stage.push(0, (50, 0))
        stage.remove_character(1)
        stage.set_mechanism(0, yomp.Mechanism(progress=0.25))
        seen = stage.observe()
        self.assertEqual(seen.characters[0].motion.position, (48, 288))
        self.assertIs(seen.characters[1].presence, yomp.Presence.GONE)
        self.assertEqual(seen.mechanisms[0].progress, 0.25)


class Pilots(unittest.TestCase):
    def test_atlas(self):
        course, stage, _ = make_gate()
        atlas = yomp.Atlas.load(course, yomp.Atlas(course, physics=yomp.Body(course)).save())
        plate, seen = course.piece_of(1), stage.observe()
        (node,) = atlas.nodes_at(plate)
        self.assertEqual((str(atlas.nodes[node].kind), atlas.nearest((160, 288))), ("plate", node))
        self.assertEqual(len(atlas.edges), atlas.info.edge_count)
        edge = next(index for index, each in enumerate(atlas.edges) if each.to == node)
        self.assertIn(1, atlas.edge_touches(edge))
        self.assertTrue(atlas.arc(edge))
        self.assertIn(yomp.condition(0, True), atlas.holding([yomp.Mechanism(progress=1)]))
        self.assertIsNotNone(atlas.locate(seen.characters[0].motion))
        self.assertIsNone(atlas.locate(yomp.Motion((48, 100))))
        self.assertTrue(draws(atlas))

    def test_crew(self):
        course, stage, _ = make_gate()
        crew = yomp.Crew(yomp.Atlas(course))
        pilot = crew.add_pilot(0)
        crew.send(pilot, piece=course.piece_of(1))
        crew.set_surcharges(pilot, [yomp.Surcharge(0, 1)])
        self.assertEqual(crew.step(stage.observe(), [0, Keys.JUMP]), [Keys.RIGHT, Keys.JUMP])
        self.assertGreater(crew.get_intent(pilot).velocity.x, 0)
        self.assertTrue(crew.route(pilot) and draws(crew))
        crew.report_hit(pilot)
        crew.clear_blocks(pilot)
        events = []
        for _ in range(90):
            play_stage(stage, crew, 1)
            events += [each.kind for each in crew.events]
        self.assertEqual(events, [yomp.CrewEventKind.ARRIVED])
        self.assertIs(crew.get_pilot(pilot).state, yomp.PilotState.ARRIVED)
        self.assertRaises(TypeError, crew.send, pilot, node=1, character=1)
        crew.remove_pilot(pilot)
        self.assertEqual(crew.info.pilot_count, 0)

    def test_pack(self):
        course, pack = make_course(), yomp.Pack(seed=1)
        stage, crew = yomp.Stage(course), yomp.Crew(yomp.Atlas(course))
        pack.add_enemy(crew, crew.add_pilot(stage.add_character((48, 288))), restlessness=1)
        pack.set_wandering(0, True)
        self.assertTrue(pack.get_enemy(0).wanders)
        pack.set_teleports(0, True)
        pack.report_hit(0)
        pack.hurry(0, (600, 288))
        requests = []
        for _ in range(40):
            pack.step(stage.observe())
            requests += pack.teleports
        self.assertEqual([round(each.to.x, -2) for each in requests], [600])
        pack.remove_enemy(0)
        self.assertRaises(yomp.Error, pack.get_enemy, 0)

    def test_team_with_a_person_and_with_wiring(self):
        _, stage, team = make_gate()
        team.set_person(1)
        team.plan(stage.observe())
        self.assertIn(yomp.Role.HOLD, [part.role for part in team.parts])
        self.assertEqual(team.step(stage.observe(), [0, Keys.DOWN])[1], Keys.DOWN)
        self.assertIn("character 0", team.get_member(0).words)

        def jam(active):
            active[0] = False

        _, stage, team = make_gate(wiring=jam)
        team.plan(stage.observe())
        self.assertIs(team.info.state, yomp.TeamState.UNWINNABLE)

    def test_snapshots_of_own_physics(self):
        class Saved(Hopping):
            def save(self, state):
                return struct.pack("<4d", *dataclasses.astuple(state))

            def load(self, data):
                return Hopper(*struct.unpack("<4d", data))

        def play(player, frames):
            for frame in frames:
                character = yomp.Character(physics.read(player), (24, 40), state=player)
                physics.step(player, crew.step(yomp.Observation([character], frame=frame))[0])
            return player

        course, physics = make_course(), Saved()
        course.add_piece(PieceKind.ONEWAY, (520, 228), (240, 8))
        atlas = yomp.Atlas(course, physics=physics)
        crew = make_crew(atlas, (560, 224))
        history = yomp.History(course, atlas, crew)
        player = play(Hopper(200, 288), range(40))
        snapshot = history.save()
        first = play(dataclasses.replace(player), range(40, 140))
        history.restore(snapshot)
        self.assertEqual((play(player, range(40, 140)), first.y), (first, 224))
        self.assertEqual(history.get_snapshot(snapshot).size, len(history.write(snapshot)))
        history.remove_snapshot(snapshot)
        self.assertRaises(yomp.StaleIdError, history.restore, snapshot)
