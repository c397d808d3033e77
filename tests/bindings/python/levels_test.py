"""Scenes, runs and files."""

import tempfile
import unittest
from pathlib import Path

import yomp
from scenes import ROOT, Hash
from top_down_test import draws
from yomp import Class

LEVELS = ROOT / "examples" / "levels"


def play(run):
    while run.info.state is yomp.RunState.PLAYING:
        run.step()
    return run.info


class Scenes(unittest.TestCase):
    def test_top_down(self):
        scene = yomp.Scene((20, 10))
        wall = scene.add_item(Class.BREAKABLE, (8, 2.5), (1, 5), hp=5)
        scene.change_item(scene.copy_item(wall, (8, 7.5), (1, 5)), name="gate", hp=1)
        spawn = scene.add_item(Class.SPAWN, (2, 7))
        scene.add_item(Class.GOAL, (12, 7), (2, 2))
        scene.add_warning("thin walls")
        scene.check()
        self.assertEqual((scene.warnings, scene.get_area(Class.BREAKABLE)), (["thin walls"], 10))
        self.assertEqual([item.name for item in scene.items[:2]], ["", "gate"])
        path = yomp.Query(scene.make_world()).find(**vars(scene.get_trip(spawn)))
        self.assertEqual([each.user for each in path.breaches], [1])
        mixer = Hash()
        scene.draw_item(mixer, wall)
        self.assertTrue(mixer.take() and draws(scene))

        run = yomp.Run(scene)
        self.assertEqual((str(play(run).state), run.stage), ("done", None))
        self.assertEqual([each.item for each in run.losses], [1])
        self.assertEqual((run.spawns[0].spawn, run.units[0].removed), (spawn, True))

    def test_side_view_and_baking(self):
        scene = yomp.Scene((640, 320), tile_size=32, view=yomp.View.SIDE)
        scene.body = yomp.BodyDef(run_speed=300)
        scene.add_item(Class.SOLID, (320, 304), (640, 32))
        spawn = scene.add_item(Class.SPAWN, (48, 288))
        scene.add_item(Class.GOAL, (300, 264), (64, 48))
        scene.bake()
        loaded = yomp.Scene.load(scene.save())
        self.assertEqual((loaded.info.baked, loaded.body.gravity), (True, 1800))
        self.assertEqual(loaded.get_spawn_body(spawn).run_speed, 300)
        course, run = loaded.make_course(), yomp.Run(loaded)
        self.assertEqual(loaded.make_stage(course).observe(), run.stage.observe())
        self.assertEqual(loaded.make_atlas(course, spawn).nodes, run.atlas(0).nodes)
        self.assertEqual((run.course.info.piece_count, run.team, run.unreachable), (2, None, []))
        self.assertEqual(play(run).hash, play(yomp.Run(scene)).hash)


class Runs(unittest.TestCase):
    def test_a_unit_is_sent_elsewhere_and_rolled_back(self):
        scene = yomp.Scene((20, 10))
        scene.add_item(Class.SPAWN, (2, 5))
        scene.add_item(Class.GOAL, (18, 5), (2, 2))
        run = yomp.Run(scene)
        history = yomp.History(run)
        start = history.save()
        run.send(0, (2, 9))
        play(run)
        self.assertAlmostEqual(run.crowd.get_unit(run.units[0].body).position.y, 9, delta=0.5)
        history.restore(start)
        run.world.add_shape((10, 5), (1, 4))
        play(run)
        self.assertGreater(run.units[0].position.x, 16)

    def test_a_person_takes_a_character_over(self):
        run = yomp.Run(yomp.load_level(LEVELS / "side/steps.tmx"))
        start = run.units[0]
        self.assertEqual(run.crew(0).failures(start.body), [])
        run.set_person(0)
        run.set_keys(0, yomp.Keys.LEFT)
        for _ in range(10):
            run.step()
        self.assertLess(run.units[0].position.x, start.position.x)
        run.set_person(0, False)
        self.assertIs(play(run).state, yomp.RunState.DONE)

    def test_defaults_follow_its_scale_in_its_parts(self):
        scene = yomp.load_level(LEVELS / "agents/guards.tmx")
        run, tile = yomp.Run(scene), scene.info.tile_size
        unit = run.crowd.add_unit(run.units[0].position)
        self.assertEqual((run.crowd.get_unit(unit).speed, tile > 1), (3 * tile, True))
        x, y = run.units[0].position
        pair = [run.arena.add_actor((x + gap, y), faction=3) for gap in (0, 0.6 * tile)]
        self.assertTrue(run.arena.sees(*pair), "at scale 1, it would see only 8 far")

    def test_its_parts_take_actors_but_keep_no_brain(self):
        run = yomp.Run(yomp.load_level(LEVELS / "agents/guards.tmx"))
        run.arena.add_actor((9, 9), faction=3)
        with self.assertRaisesRegex(yomp.StateError, "borrowed Arena cannot keep a Brain"):
            run.arena.add_actor(brain=yomp.Brain("wait 1"))
        run.step()
        self.assertEqual(len(run.arena.actors), len(run.units) + 1)

    def test_its_parts_end_with_it(self):
        run = yomp.Run(yomp.load_level(LEVELS / "agents/guards.tmx"))
        arena, query = run.arena, yomp.Query(run.world)
        self.assertEqual(arena.actors, [unit.actor for unit in run.units])
        run.close()
        self.assertRaises(yomp.ClosedError, arena.step, 1)
        self.assertRaises(yomp.ClosedError, query.find, (1, 1), (2, 2))


class Files(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, text):
        yomp.Output.write_whole(self.folder / name, text.encode())
        return self.folder / name

    def test_a_level_from_the_disk_from_bytes_and_from_a_function(self):
        path = LEVELS / "siege.tmx"
        items = yomp.load_level(path).items
        self.assertEqual(yomp.load_level_memory("a.tmx", path.read_bytes()).items, items)
        packed = {"a.tmx": path.read_bytes()}.__getitem__
        self.assertEqual(yomp.load_level("a.tmx", files=packed).items, items)
        self.assertRaisesRegex(yomp.FileError, "b.tmx", yomp.load_level, "b.tmx", files=packed)
        rules = [yomp.LevelRule(yomp.LEVEL_IGNORE, "class:breakable")]
        self.assertLess(len(yomp.load_level(path, rules=rules).items), len(items))

    def test_moving_ai_and_meshes(self):
        path = self.write("a.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n")
        tiles = yomp.MovingaiMap(path).tiles
        self.assertEqual(tiles, [b"\0\1\0", b"\0\0\0"])
        path = self.write("a.scen", "version 1\n0\ta.map\t3\t2\t0\t0\t2\t0\t4\n")
        (trip,) = yomp.MovingaiScenario(path).trips
        query = yomp.GridQuery(yomp.Grid(tiles, origin=(-0.5, -0.5)))
        self.assertEqual(query.find(trip.from_, trip.to).cost, trip.length)
        path = self.write("a.json", '{"vertices": [[0,0],[4,0],[4,3]], "polygons": [[0,1,2]]}')
        self.assertEqual(yomp.load_mesh_file(path).info.area, 6)

    def test_output_replaces_only_on_commit(self):
        path = self.write("save", "old")
        for commits, content in ((False, "old"), (True, "new")):
            with yomp.Output(path) as output:
                Path(output.draft).write_text("new")
                if commits:
                    output.commit()
            self.assertEqual((path.read_text(), list(self.folder.iterdir())), (content, [path]))
