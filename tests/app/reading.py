"""Saves maps, and asks the command what it makes of them."""

import json

from command import CommandCase


class ReadingCase(CommandCase):
    def save(self, content, name="map.json", encoding="utf-8"):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content, indent=1)
        path.write_bytes(text.encode(encoding))
        return path

    def read(self, content, *flags, view="top"):
        return self.answer("info", self.save(content), "--view", view, *flags)

    def picture(self, path, *flags):
        """All that a level holds, as its drawing and its description."""
        drawing = self.folder / "level.svg"
        answer = self.answer("info", path, "--svg", drawing, *flags)
        del answer["warnings"]
        return answer, drawing.read_text(encoding="utf-8")

    def assert_cells(self, answer, **wanted):
        """The area of every class that has any, in cells of 10 x 10."""
        self.assertEqual({k: round(v / 100, 6) for k, v in answer["area"].items() if v}, wanted)

    def assert_warns(self, answer, words):
        self.assertIn(words, "\n".join(answer["warnings"]))


def things(answer, kind):
    return {thing["name"]: thing for thing in answer["things"] if thing["class"] == kind}
