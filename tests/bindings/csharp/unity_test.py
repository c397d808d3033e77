"""The Unity package has the layout that Unity documents, compiles as C# 9 against declarations of
the engine, and plays its sample on those."""

import json
import re
import shutil
import tarfile
import unittest
from pathlib import Path

from sdk import BUILD, SOURCE, STANDARD, compile_to, programs_of, run_program

FOLDER = Path("unity")
PACKAGE = FOLDER / "package"


class UnityPackage(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        newest = max(BUILD.glob("packages/org.yomp.yomp-*.tgz"), key=lambda f: f.stat().st_mtime)
        with tarfile.open(newest) as archive:
            archive.extractall(FOLDER)

    def test_every_asset_has_a_meta_file_with_its_own_guid(self):
        seen = [f for f in PACKAGE.rglob("*") if "~" not in str(f) and f.suffix != ".meta"]
        metas = [Path(f"{file}.meta").read_text() for file in seen]
        guids = {re.findall(r"^guid: [0-9a-f]{32}$", meta, re.MULTILINE)[0] for meta in metas}
        self.assertEqual(len(guids), len(seen))
        self.assertTrue(any("PluginImporter" in meta for meta in metas))

    def test_the_manifest_has_the_version_and_the_sample(self):
        manifest = json.loads((PACKAGE / "package.json").read_text())
        header = (SOURCE / "include/yomp/base.h").read_text()
        self.assertIn(f'YOMP_VERSION "{manifest["version"]}"', header)
        self.assertTrue((PACKAGE / manifest["samples"][0]["path"]).is_dir())

    def test_it_compiles_with_the_manuals_scripts_and_plays_the_sample(self):
        own = SOURCE / "tests/bindings/csharp/Unity"
        engine, library, game = (FOLDER / f"{name}.dll" for name in ("Engine", "Yomp", "Game"))
        (FOLDER / "Friend.cs").write_text(
            '[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Game")]'
        )
        options = ["-langversion:9", "-define:UNITY_5_3_OR_NEWER;UNITY_EDITOR"]
        compile_to(engine, [own / "UnityEngine.cs", FOLDER / "Friend.cs"], STANDARD, "-t:library")
        runtime = ["-t:library", "-unsafe", f"@{PACKAGE}/Runtime/csc.rsp"]
        compile_to(
            library, PACKAGE.glob("Runtime/**/*.cs"), [*STANDARD, engine], *options, *runtime
        )

        scripts = [own / "Player.cs", *PACKAGE.glob("Samples~/*/*.cs")]
        for number, (code, _) in enumerate(programs_of("unity.md")):
            scripts.append(FOLDER / f"Manual{number}.cs")
            scripts[-1].write_text(code)
        compile_to(game, scripts, [*STANDARD, engine, library], *options)
        shutil.copy(next(PACKAGE.glob("Plugins/*/libyomp.so")), FOLDER)
        self.assertIn("plays", run_program(game))
