"""Misuse is an ordinary error: never a crash, a silent misread or a leak."""

import copy
import ctypes
import gc
import itertools
import math
import pickle
import threading
import unittest
import weakref

import yomp
from scenes import DT, ROOT, Hopper, Hopping, make_course, make_crew, make_gate, make_world


class BoomError(Exception):
    pass


def boom(*_):
    raise BoomError


class OnPolygon(yomp.Draw):
    def __init__(self, action):
        self.polygon = lambda *_: action()


def make_agent(tick, **leaf):
    arena = yomp.Arena()
    return arena, arena.add_actor(brain=yomp.Brain("act", [yomp.Leaf("act", tick, **leaf)]))


class WrongValues(unittest.TestCase):
    def test_wrong_types(self):
        world = make_world()
        crowd, course = yomp.Crowd(world), make_course()
        unit = crowd.add_unit((1, 1))
        for culprit, misuse in [
            ("dt", lambda: crowd.step("0.1")),
            ("dt", lambda: crowd.step(None)),
            ("unit", lambda: crowd.halt(1.0)),
            ("to", lambda: crowd.send(unit, "ab")),
            ("to", lambda: crowd.send(unit, (1, 2, 3))),
            ("points", lambda: crowd.follow_points(unit, 5)),
            ("World", lambda: yomp.Crowd(course)),
            ("World", lambda: yomp.Crowd(None)),
            ("position", lambda: crowd.add_unit(7)),
            ("flying", lambda: crowd.add_unit(flying="no")),
            ("raduis", lambda: crowd.add_unit(raduis=1)),
            ("twice", lambda: crowd.add_unit((1, 1), position=(2, 2))),
            ("by position", lambda: crowd.add_unit(1, 1)),
            ("ShapeKind", lambda: world.add_shape((1, 1), (1, 1), kind=yomp.PieceKind.ONEWAY)),
            ("tiles", lambda: world.add_tiles("##")),
            ("tiles", lambda: world.add_tiles([[0.5]])),
            ("Draw", lambda: world.draw(print)),
            ("text", lambda: yomp.Brain(b"chase")),
            ("tick", lambda: yomp.Brain("act", [yomp.Leaf("act", 3)])),
            ("driver", lambda: yomp.Arena(driver=world)),
            ("Physics", lambda: yomp.Atlas(course, physics=Hopping)),
            ("Observation", lambda: yomp.Pack().step(None)),
            ("bytes", lambda: yomp.Graph.load("text")),
            ("history", lambda: yomp.History(3)),
            ("doubles", lambda: crowd.positions(bytearray(64))),
            ("another object", yomp.Path),
            ("pickled", lambda: pickle.dumps(world)),
            ("copied", lambda: copy.copy(world)),
        ]:
            with self.subTest(culprit), self.assertRaisesRegex(TypeError, culprit):
                misuse()

    def test_values_that_c_would_misread(self):
        crowd, course = yomp.Crowd(make_world()), make_course()
        unit = crowd.add_unit((1, 1))
        crew = make_crew(yomp.Atlas(course), (9, 288))
        square = [(0, 0), (1, 0), (1, 1), (0, 1)]
        for cause, misuse in [
            ("out of range", lambda: crowd.halt(unit + 2**64)),
            ("out of range", lambda: crowd.halt(-1)),
            ("out of range", lambda: yomp.Grid([[-1]])),
            ("0 byte", lambda: yomp.Brain("chase\0attack")),
            ("differ in length", lambda: yomp.Grid(["..", "."])),
            ("2 columns", lambda: yomp.Grid([".."], columns=9)),
            ("1 columns", lambda: yomp.Grid([".."], costs=[[1]])),
            ("differ in length", lambda: yomp.Mesh(square, [0, 1, 2], walls=[True])),
            ("rates has 1", lambda: yomp.Atlas(course, rates=[1])),
            ("room for 0", lambda: crew.step(yomp.Observation(), [0])),
            ("room for 0", lambda: crowd.positions(memoryview(bytearray(8)).cast("d"))),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(yomp.ArgumentError, cause):
                misuse()

    def test_the_librarys_errors_carry_cause_and_remedy(self):
        crowd = yomp.Crowd(make_world())
        for kind, builtin, misuse in [
            (yomp.ArgumentError, ValueError, lambda: crowd.step(math.nan)),
            (yomp.StaleIdError, LookupError, lambda: crowd.halt(99)),
            (yomp.FormatError, ValueError, lambda: yomp.Brain("chace")),
            (yomp.FileError, OSError, lambda: yomp.load_level("absent.tmx")),
            (yomp.StateError, RuntimeError, lambda: yomp.Query(make_world()).resume()),
            (
                yomp.LimitError,
                Exception,
                lambda: yomp.load_level(ROOT / "examples/levels/siege.tmx", max_items=1),
            ),
        ]:
            with self.subTest(kind), self.assertRaises(kind) as caught:
                misuse()
            for error in (caught.exception, pickle.loads(pickle.dumps(caught.exception))):
                self.assertIsInstance(error, builtin)
                self.assertTrue(error.cause and error.remedy)
                self.assertEqual(str(error), f"{error.cause}; {error.remedy}")

    def test_a_state_of_other_physics(self):
        course = make_course()
        own, built_in = Hopper(48, 288), yomp.Body(course).place(yomp.Motion((48, 288)))
        for physics, state in ((None, own), (Hopping(), built_in)):
            crew = make_crew(yomp.Atlas(course, physics=physics), (300, 288))
            with self.assertRaisesRegex(TypeError, "state"):
                crew.step(yomp.Observation([yomp.Character(built_in.motion, (24, 40), state)]))


class Lifetimes(unittest.TestCase):
    def test_use_after_close_and_closing_twice(self):
        with make_world() as world:
            world.close()
        self.assertTrue(world.closed)
        for misuse in (lambda: world.info, world.close, world.__enter__, lambda: yomp.Crowd(world)):
            self.assertRaises(yomp.ClosedError, misuse)

    def test_making_twice(self):
        self.assertRaises(yomp.StateError, make_world().__init__, (1, 1))

    def test_a_parent_that_is_dropped_stays(self):
        crew = make_crew(yomp.Atlas(make_course(), physics=Hopping()), (300, 288))
        gc.collect()
        seen = yomp.Observation([yomp.Character(Hopping().read(Hopper(48, 288)), (24, 40))])
        self.assertEqual(crew.step(seen), [yomp.Keys.RIGHT])

    def test_every_order_of_closing(self):
        for order in itertools.permutations(range(5)):
            world = make_world()
            crowd = yomp.Crowd(world)
            helm = yomp.Helm(crowd)
            brain = yomp.Brain("seek 9 9", helm.steering_leaves)
            arena = yomp.Arena(driver=crowd, sight=world)
            arena.add_actor(body=crowd.add_unit((1, 1)), brain=brain)
            objects = [world, crowd, helm, brain, arena]
            for index in order:
                if not arena.closed:
                    arena.step(DT)
                objects[index].close()
                if world.closed:
                    self.assertRaises(yomp.ClosedError, helm.step, DT)
            self.assertEqual([each._pointer for each in objects], [0] * 5)

    def test_what_is_borrowed_ends_with_its_owner(self):
        query = yomp.Query(make_world())
        first = query.find((1, 1), (2, 1))
        second = query.find((1, 1), (3, 1))
        self.assertRaises(yomp.ClosedError, lambda: first.cost)
        self.assertEqual(second.cost, 2)
        query.close()
        self.assertRaises(yomp.ClosedError, lambda: second.points)
        self.assertEqual(yomp.Query(make_world()).find((1, 1), (4, 1)).cost, 3)

        course, _, team = make_gate()
        crew = team.get_member(0).crew
        team.remove_member(0)
        self.assertRaises(yomp.ClosedError, lambda: crew.info)

        atlas, search = yomp.Atlas(course), yomp.GraphQuery()
        graph = atlas.graph
        route = search.find(graph, 0, 1)
        course.add_piece(yomp.PieceKind.ONEWAY, (100, 200), (64, 8))
        atlas.update()
        for misuse in (lambda: graph.edges, lambda: route.edges, search.resume):
            self.assertRaises(yomp.ClosedError, misuse)
        self.assertTrue(search.find(atlas.graph, 0, 0).info.found)

    def test_a_runs_parts_are_borrowed(self):
        run = yomp.Run(yomp.load_level(next((ROOT / "examples/levels/side").glob("*.tmx"))))
        stage, crew, history = run.stage, yomp.Crew(run.atlas(0)), yomp.History(run)
        self.assertRaisesRegex(yomp.StateError, "belongs", stage.step)
        history.restore(history.save())
        self.assertRaises(yomp.ClosedError, stage.observe)
        self.assertRaises(yomp.ClosedError, lambda: crew.info)
        self.assertEqual(run.stage.info.frame, 0)

    def test_a_restore_holds_on_to_the_brains_that_it_brings(self):
        ticks = []
        brain = yomp.Brain("act", [yomp.Leaf("act", ticks.append)])
        first, second = yomp.Arena(), yomp.Arena()
        first.add_actor(brain=brain)
        with yomp.History(brain, first) as history:
            snapshot = history.save()
            history.clear_objects()
            history.add(brain, second)
            history.restore(snapshot)
        first.close()
        brain.close()
        second.step(DT)
        self.assertEqual(len(ticks), 1)

    def test_closing_while_the_arguments_are_read(self):
        crowd = yomp.Crowd(make_world())
        unit = crowd.add_unit((1, 1))
        crowd.follow_points(unit, (crowd.get_unit(unit).position for _ in range(2)))
        points = (crowd.close() or (1, 1) for _ in range(1))
        self.assertRaises(yomp.ClosedError, crowd.follow_points, unit, points)


class Callbacks(unittest.TestCase):
    def test_each_kind_of_callback_may_raise(self):
        class Broken(Hopping, yomp.Driver):
            step = locate = boom

        def drive():
            arena = yomp.Arena(driver=Broken())
            arena.add_actor(body=1)
            arena.step(DT)

        def look():
            arena = yomp.Arena(sight=boom)
            arena.sees(arena.add_actor(), arena.add_actor((1, 0)))

        def rewire():
            _, stage, team = make_gate(wiring=boom)
            team.plan(stage.observe())

        for misuse in (
            lambda: make_world().draw(OnPolygon(boom)),
            lambda: make_agent(boom)[0].step(DT),
            lambda: make_agent(print, enter=boom)[0].step(DT),
            lambda: yomp.Atlas(make_course(), physics=Broken()),
            lambda: yomp.load_level("level.tmx", files=boom),
            drive,
            look,
            rewire,
        ):
            with self.subTest(misuse):
                self.assertRaises(BoomError, misuse)

    def test_an_arena_goes_on_after_an_interrupt_or_a_wrong_answer(self):
        def tick(_):
            answer = answers.pop()
            if answer is KeyboardInterrupt:
                raise answer
            return answer

        answers = [True, "yes", KeyboardInterrupt]
        arena, _ = make_agent(tick)
        self.assertRaises(KeyboardInterrupt, arena.step, DT)
        self.assertRaisesRegex(TypeError, "answer of act", arena.step, DT)
        arena.step(DT)
        self.assertEqual(answers, [])

    def test_an_exit_that_raises_does_not_stop_a_close(self):
        arena, _ = make_agent(lambda _: yomp.Verdict.RUNNING, exit=boom)
        arena.step(DT)
        self.assertRaises(BoomError, arena.close)
        self.assertEqual((arena.closed, arena._pointer), (True, 0))

    def test_closing_or_editing_inside_a_callback(self):
        world = make_world()
        crowd = yomp.Crowd(world)
        for action in (world.close, lambda: world.add_shape((1, 1), (1, 1)), lambda: crowd.step(1)):
            self.assertRaisesRegex(yomp.StateError, "in use", world.draw, OnPolygon(action))
        world.draw(OnPolygon(lambda: world.info))

        for action in (
            lambda turn: turn.arena.close(),
            lambda turn: turn.arena.step(DT),
            lambda turn: turn.arena.add_actor(),
            lambda turn: turn.arena.remove_actor(turn.agent),
            lambda turn: yomp.History(turn.arena),
        ):
            arena, agent = make_agent(action)
            self.assertRaises(yomp.StateError, arena.step, DT)
            self.assertEqual(arena.actors, [agent])

    def test_collection_inside_a_callback_waits(self):
        world = make_world()
        crowds = [yomp.Crowd(world)]
        world.draw(OnPolygon(lambda: crowds.clear() or self.assertEqual(world._users, 1)))
        self.assertEqual(world._users, 0)

    def test_another_thread_may_read_but_not_write(self):
        world, outcomes = make_world(), []

        def meddle():
            outcomes.append(yomp.Query(world).find((1, 1), (2, 1)).cost)
            for misuse in (world.close, lambda: world.add_shape((1, 1), (1, 1))):
                with self.assertRaises(yomp.StateError):
                    misuse()
                outcomes.append("refused")

        thread = threading.Thread(target=meddle)
        world.draw(OnPolygon(lambda: thread.ident or (thread.start(), thread.join())))
        self.assertEqual(outcomes, [1, "refused", "refused"])


class Leaks(unittest.TestCase):
    def test_a_cycle_through_callbacks_is_collected_and_gives_exits(self):
        class Game:
            def __init__(self):
                self.arena, _ = make_agent(self.tick, exit=lambda _, why: exits.append(why))
                self.arena.step(DT)

            def tick(self, _):
                return yomp.Verdict.RUNNING

        exits = []
        game = weakref.ref(Game())
        gc.collect()
        self.assertEqual((game(), exits), (None, [yomp.Verdict.HALTED]))

    def test_nothing_grows(self):
        class Heap(ctypes.Structure):
            _fields_ = (("before", ctypes.c_size_t * 7), ("used", ctypes.c_size_t * 3))

        def measure():
            gc.collect()
            return mallinfo().used[0], len(gc.get_objects())

        def play():
            crowd = yomp.Crowd(make_world())
            history = yomp.History(lasting)
            history.save()
            crowd.send(crowd.add_unit((1, 1)), (18, 5))
            crowd.step(DT)
            yomp.Query(lasting).find((1, 1), (18, 5))
            self.assertRaises(BoomError, lasting.draw, OnPolygon(boom))
            self.assertRaises(BoomError, make_agent(boom)[0].step, DT)
            self.assertRaises(yomp.FormatError, yomp.Brain, "chace", [yomp.Leaf("a", boom)])
            yomp.Atlas(make_course(), physics=Hopping())

        mallinfo = ctypes.CDLL(None).mallinfo2
        mallinfo.restype = Heap
        lasting = make_world()
        for _ in range(30):
            play()
        before = measure()
        for _ in range(100):
            play()
        after = measure()
        self.assertLess(after[0] - before[0], 20_000)
        self.assertLess(after[1] - before[1], 50)
