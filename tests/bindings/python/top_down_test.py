"""Every top-down class, against answers that can be worked out by hand."""

import math
import unittest
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import yomp
from scenes import DT, Hash, make_world
from yomp import Outcome, ShapeKind

SQUARE = [(0, 0), (4, 0), (4, 4), (0, 4)]


def draws(thing, *arguments):
    mixer = Hash()
    thing.draw(mixer, *arguments)
    return mixer.take() != 0


class Worlds(unittest.TestCase):
    def test_shapes(self):
        world = yomp.World((20, 10))
        wall = world.add_shape((5, 5), (1, 10), kind=ShapeKind.BREAKABLE, user=2**64 - 1)
        world.change_shape(wall, center=(6, 5))
        world.set_hp(wall, 40)
        shape = world.get_shape(wall)
        self.assertEqual((shape.center.x, shape.size, shape.hp), (6, (1, 10), 40))
        self.assertEqual((shape.kind, shape.user), (ShapeKind.BREAKABLE, 2**64 - 1))
        path = yomp.Query(world).find((1, 5), (11, 5))
        self.assertEqual([each.shape for each in path.breaches], [wall])
        self.assertEqual(world.get_shape(world.add_shape(points=SQUARE)).points, SQUARE)
        self.assertEqual((len(world.shapes()), world.shapes(kinds=[shape.kind])), (2, [wall]))
        self.assertEqual(world.shapes(yomp.Bounds((6, 8), (9, 9))), [wall])
        world.remove_shape(wall)
        self.assertEqual(world.info.shape_count, 1)

    def test_tiles_in_every_form(self):
        rows = [[0, 1, 0], [0, 0, 2]]
        for tiles in (rows, [".#.", "  x"], np.array(rows), np.array(rows).T.copy().T > 0):
            world = yomp.World((6, 4), scale=2)
            ids = world.add_tiles(tiles)
            self.assertEqual(np.nonzero(ids)[1].tolist(), [1, 2])
            self.assertEqual(world.get_shape(ids[0][1]).center, (3, 1))
        self.assertEqual(np.count_nonzero(world.add_tiles([".#.", "  x"], value="x")), 1)

    def test_queries_and_fields(self):
        world = make_world()
        world.prepare(radius=0)
        query = yomp.Query(world)
        query.begin((5.5, 5), (14.5, 5), radius=0)
        path = query.resume()
        self.assertEqual((path.outcome, str(path.outcome)), (Outcome.FOUND, "found"))
        self.assertAlmostEqual(path.info.length, 11, 2)
        self.assertTrue(draws(path))
        self.assertTrue(query.price_line([(1, 5), (19, 5)]).info.blocked)
        self.assertTrue(query.would_seal(yomp.ShapeDef((5, 5), (1, 10)), (1, 5), (19, 5)))
        self.assertAlmostEqual(query.nearest_free((9.9, 5), 1).x, 8.5, 1)
        self.assertIsNone(query.nearest_free((1, 1), 50))

        field = yomp.Field(world, to=(1, 5))
        self.assertTrue(field.update())
        field.refresh()
        self.assertAlmostEqual(field.get_sample((5, 5)).direction.x, -1, 1)
        self.assertEqual(query.follow_field(field, (5, 5)).points[-1], (1, 5))
        self.assertTrue(draws(field))


class Crowds(unittest.TestCase):
    def test_orders(self):
        world = yomp.World((640, 320), scale=32)
        crowd = yomp.Crowd(world)
        units = [crowd.add_unit((32, 40 * row)) for row in range(1, 7)]
        self.assertEqual(crowd.get_unit(units[0]).speed, 96)
        crowd.send_to_area(units[0], (120, 40), (20, 20))
        crowd.follow_path(units[1], yomp.Query(world).find((32, 80), (120, 80)))
        crowd.follow_points(units[2], np.array([(32, 120), (120, 120)]))
        crowd.set_speed(units[2], 200)
        crowd.send(units[3], (500, 160))
        crowd.halt(units[3])
        crowd.push(units[4], (10, 0))
        crowd.place(units[5], (600, 300))
        arrived = []
        for _ in range(120):
            crowd.step(DT)
            arrived += [e.unit for e in crowd.events if e.kind is yomp.CrowdEventKind.ARRIVED]
        self.assertEqual((arrived[0], sorted(arrived)), (units[2], units[:3]))
        self.assertEqual([round(crowd.get_unit(it).position.x) for it in units[3:]], [32, 42, 600])
        self.assertEqual(crowd.units_near((600, 300), 5), units[5:])
        crowd.remove_unit(units.pop())
        self.assertCountEqual(crowd.units, units)
        self.assertTrue(yomp.has_vectors(yomp.Vectors.NONE))

    def test_numpy_reads_positions_without_a_copy(self):
        crowd = yomp.Crowd(yomp.World((200, 10)))
        self.assertEqual(np.asarray(crowd.positions()).shape, (0, 2))
        for x in range(1, 101):
            crowd.add_unit((x, 5))
        wanted = [list(crowd.get_unit(unit).position) for unit in crowd.units]
        own = np.zeros((120, 2))
        self.assertTrue(np.shares_memory(np.asarray(crowd.positions(own)), own))
        self.assertEqual(own[:100].tolist(), wanted)
        view = crowd.positions()
        array = np.asarray(view)
        crowd.close()
        self.assertEqual((array.tolist(), array.flags.owndata), (wanted, False))
        view[0, 0] = -1.0
        self.assertEqual(array[0, 0], -1)

    def test_threads_change_nothing(self):
        class Pool(ThreadPoolExecutor):
            tasks = 0

            def submit(self, *arguments):
                self.tasks += 1
                return super().submit(*arguments)

        def play(**crowd):
            crowd = yomp.Crowd(yomp.World((40, 40)), **crowd)
            for index in range(400):
                crowd.send(crowd.add_unit((1 + index % 20, 1 + index // 20)), (35, 35))
            for _ in range(10):
                crowd.step(DT)
            return crowd.positions().tolist()

        with Pool(2) as pool:
            self.assertEqual(play(parallel_for=pool), play())
        self.assertGreater(pool.tasks, 0)

    def test_helm(self):
        crowd = yomp.Crowd(make_world())
        helm, unit = yomp.Helm(crowd), crowd.add_unit((1, 1))
        helm.steer(unit, yomp.SteeringKind.SEEK, point=(3, 1))
        helm.separate(unit, 1, 1)
        for _ in range(90):
            helm.step(DT)
            crowd.step(DT)
        self.assertTrue(helm.get_unit(unit).there)


class Grids(unittest.TestCase):
    def test_search(self):
        grid = yomp.Grid(["...", "##.", "..."], moves=yomp.Moves.FOUR, cell_size=(10, 10))
        grid.prepare(3)
        query = yomp.GridQuery(grid)
        path = query.find((5, 5), grid.center((0, 2)), points=yomp.GridPoints.CELLS)
        self.assertEqual((path.cost, len(path.points)), (60, 7))
        query.begin((5, 5), goals=[(5, 25), (25, 5)])
        self.assertEqual((query.resume().cost, query.goal), (20, 1))
        self.assertEqual([each.cell for each in query.reach(10, (5, 5))], [(0, 0), (1, 0)])
        grid.set_cost(grid.cell_at((5, 15)), 2)
        self.assertEqual((grid.cost((0, 1)), grid.cost((1, 1))), (2, yomp.BLOCKED))
        self.assertTrue(draws(grid))

    def test_other_ways_to_make_one(self):
        self.assertEqual(yomp.Grid(costs=np.array([[1, 2.5]])).cost((1, 0)), 2.5)
        self.assertEqual(yomp.Grid([[0, 1]], tile_costs=[1, 4]).cost((1, 0)), 4)
        self.assertEqual(yomp.Grid.from_world(make_world(), cell_size=2).info.columns, 10)
        self.assertEqual(len(yomp.GridQuery(yomp.Grid(columns=30, rows=9)).reach(99)), 270)


class Meshes(unittest.TestCase):
    def test_search(self):
        far = [(x + 10, y) for x, y in SQUARE]
        mesh = yomp.Mesh(SQUARE + far, range(8), sizes=[4, 4])
        mesh.prepare()
        query, link = yomp.MeshQuery(mesh), mesh.add_link((3, 2), (11, 2), multiplier=0)
        self.assertEqual(query.find((1, 2), (13, 2)).cost, 4)
        self.assertEqual([hop.link for hop in query.hops], [link])
        mesh.enable_link(link, False)
        query.begin((1, 2), (13, 2))
        self.assertIs(query.resume().outcome, Outcome.UNREACHABLE)
        mesh.remove_link(link)
        self.assertEqual(query.locate((12, 1)).polygon, 1)
        self.assertAlmostEqual(query.nearest((6, 1)).point.x, 4, 3)
        self.assertLessEqual(query.random_point((1, 1), seed=3).point.x, 4)
        self.assertAlmostEqual(query.cast_ray((2, 2), (6, 2)).share, 0.5)
        self.assertTrue(draws(mesh))

    def test_other_ways_to_make_one(self):
        self.assertEqual(yomp.Mesh(SQUARE, [0, 1, 2, 0, 2, 3]).info.area, 16)
        self.assertAlmostEqual(yomp.Mesh.from_world(make_world(), radius=0).info.area, 194, 2)
        self.assertAlmostEqual(yomp.Mesh.from_tiles(yomp.TilesDef(["..#"]), 0).info.area, 2, 2)


class Graphs(unittest.TestCase):
    def test_search(self):
        door = yomp.GraphEdge(0, 2, 2, yomp.EdgeKind.DOOR, condition_count=1)
        edges = [yomp.GraphEdge(0, 1, 3), yomp.GraphEdge(1, 2, 3), door]
        graph = yomp.Graph.load(yomp.Graph(SQUARE[:3], edges, conditions=[7]).save())
        self.assertEqual((graph.positions, graph.conditions), (SQUARE[:3], [7]))
        self.assertEqual((graph.edges[1].from_, graph.edges_from(0)), (1, [0, 2]))
        self.assertEqual(graph.info.edge_count, 3)

        query = yomp.GraphQuery()
        self.assertEqual(query.find(graph, 0, 2).edges, [0, 1])
        self.assertIsNone(query.route_by(yomp.SearchMethod.DFS))
        query.begin(graph, 0, 2, holding=[7], method=yomp.SearchMethod.HYBRID)
        route = query.resume()
        self.assertEqual((route.info.cost, route.expansions[0]), (2, 0))
        self.assertEqual(query.route_by(yomp.SearchMethod.BFS).edges, [2])
        self.assertTrue(draws(graph, 1) and draws(route, 1))
        query.find(graph, 1, method=yomp.SearchMethod.FLOOD)
        self.assertEqual((query.cost_at(0), query.edges_at(2)), (math.inf, [1]))
        self.assertNotEqual(*map(yomp.edge_kind_color, (yomp.EdgeKind.WALK, yomp.EdgeKind.JUMP)))
