"""Brains, arenas, and what drives them."""

import unittest

import yomp
from scenes import DT, make_course
from yomp import ArenaEventKind, Verdict


class Brains(unittest.TestCase):
    def test_an_action_with_memory_variables_and_a_trace(self):
        def count(turn):
            turn.memory[0] += 1
            turn.arena.write(turn.agent, "total", turn.memory[0] * turn.arguments[0])
            return Verdict.RUNNING

        calls = []
        leaf = yomp.Leaf(
            "count",
            count,
            enter=lambda turn: calls.append(turn.user),
            exit=lambda _, why: calls.append(why),
            least_arguments=1,
            memory_size=1,
        )
        lines = [
            yomp.BrainLine(0, "var", [yomp.Argument("total")]),
            yomp.BrainLine(0, "count", [yomp.Argument(number=10)]),
        ]
        arena = yomp.Arena()
        agent = arena.add_actor(brain=yomp.Brain(lines=lines, leaves=[leaf]), user=5)
        arena.set_traced(agent)
        for _ in range(3):
            arena.step(1)
        self.assertEqual((arena.read(agent, "total"), arena.info.time), (30, 3))
        self.assertEqual(
            [(it.name, it.verdict) for it in arena.trace], [("count", Verdict.RUNNING)]
        )
        arena.halt(agent)
        self.assertEqual(calls, [5, Verdict.HALTED])

    def test_blows_and_sight(self):
        arena = yomp.Arena(scale=10, sight=lambda a, b: max(a.x, b.x) > 50)
        guard, prey = arena.add_actor(), arena.add_actor((40, 0), faction=1)
        self.assertTrue(arena.sees(guard, prey))
        arena.place(prey, (60, 0))
        self.assertFalse(arena.sees(guard, prey))
        self.assertEqual(arena.actors_near((60, 0), 1), [prey])
        arena.set_focus([(0, 0)])
        arena.set_health(prey, 5)
        arena.protect(guard, 9)
        arena.strike(radius=99, damage=5)
        arena.step(DT)
        events = [(each.kind, each.other) for each in arena.events]
        self.assertEqual(events, [(ArenaEventKind.HIT, prey), (ArenaEventKind.KILLED, prey)])
        arena.remove_actor(prey)
        self.assertEqual(arena.actors, [guard])

    def test_the_games_own_driver(self):
        class Blinker(yomp.Driver):
            at = (0, 0)

            def go(self, body, to):
                self.at = to

            def locate(self, body, report):
                report.position = self.at

            def refuge(self, body, threat, distance, here):
                return (-7, 7)

        arena = yomp.Arena(driver=Blinker())
        guard = arena.add_actor(body=1, brain=yomp.Brain(yomp.Brain.guard_text()))
        arena.alert(guard, (3, 4))
        for health, place in ((100, (3, 4)), (1, (-7, 7))):
            arena.set_health(guard, health)
            for _ in range(5):
                arena.step(DT)
            self.assertEqual(arena.get_actor(guard).position, place)

    def test_a_leaf_may_order_the_crowd_that_drives_it(self):
        crowd = yomp.Crowd(yomp.World((640, 320), scale=32))
        leaf = yomp.Leaf("hop", lambda turn: crowd.place(turn.body, (99, 99)))
        arena = yomp.Arena(driver=crowd)
        agent = arena.add_actor(body=crowd.add_unit((9, 9)), brain=yomp.Brain("hop", [leaf]))
        arena.step(DT)
        self.assertEqual(crowd.positions().tolist(), [[99, 99]])
        self.assertTrue(arena.sees(agent, arena.add_actor((200, 9))), "its scale is the world's")

    def test_a_rig_drives_pilots(self):
        course = make_course()
        stage, crew, rig = yomp.Stage(course), yomp.Crew(yomp.Atlas(course)), yomp.Rig(course)
        for x in (48, 250):
            stage.add_character((x, 288))
        rig.set_pilot(0, crew, crew.add_pilot(0))
        arena = yomp.Arena(driver=rig, sight=rig)
        arena.add_actor(body=1, offset=(0, -20), brain=yomp.Brain(yomp.Brain.guard_text()))
        prey = arena.add_actor(body=2, offset=(0, -20), faction=1)
        for _ in range(90):
            seen = stage.observe()
            rig.observe(seen)
            arena.step(DT)
            stage.step(crew.step(seen))
        self.assertLess(arena.get_actor(prey).health, 100)
