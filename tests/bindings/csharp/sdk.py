"""Runs the SDK's tools in the folder that `run` has set up, which is the current one."""

import os
import re
import subprocess
from pathlib import Path

SOURCE = Path(os.environ["YOMP_SOURCE_DIR"])
BUILD = Path(os.environ["YOMP_BUILD_DIR"])
INSTALLED = Path("Tests/out").resolve()


def dotnet(*words):
    command = [SOURCE / "bindings/csharp/dotnet", *words]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, f"{words[-1]}\n{done.stdout}{done.stderr}"
    return done.stdout


VERSION, FOLDER = re.findall(r"^(8\S+) \[(.*)\]", dotnet("--list-sdks"), re.MULTILINE)[-1]
PACKS = Path(FOLDER).parent / "packs"
STANDARD = list(PACKS.glob("NETStandard.Library.Ref/*/ref/netstandard2.1/netstandard.dll"))
MODERN = list(max(PACKS.glob("Microsoft.NETCore.App.Ref/8*")).glob("ref/*/*.dll"))


def compile_to(output, sources, references, *options):
    """With the compiler alone, which takes a quarter of the time that a project does."""
    compiler = Path(FOLDER) / VERSION / "Roslyn/bincore/csc.dll"
    references = [f"-reference:{each}" for each in references]
    dotnet(compiler, "-warnaserror", f"-out:{output}", *options, *references, *sources)


def run_program(program):
    return dotnet("exec", "--runtimeconfig", INSTALLED / "Tests.runtimeconfig.json", program)


def programs_of(page):
    """Each block of C#, with the block of text that follows it as its output, if one does."""
    blocks = r"^```csharp\n(.*?)^```\n(?:\n```text\n(.*?)^```)?"
    return re.findall(blocks, (SOURCE / "docs" / page).read_text(), re.DOTALL | re.MULTILINE)
