"""Joins the components, the C# library and the native libraries into Unity's kind of tarball.

usage: assemble.py BUILD_FOLDER
"""

from __future__ import annotations

import hashlib
import io
import json
import re
import sys
import tarfile
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parents[2]

# By .NET's name for a platform: Unity's names for it, its processor, and its editor's system.
PLATFORMS = {
    "linux-x64": ("Standalone: Linux64", "x86_64", "Linux"),
    "win-x64": ("Standalone: Win64", "x86_64", "Windows"),
    "osx": ("Standalone: OSXUniversal", "AnyCPU", "OSX"),
    "osx-x64": ("Standalone: OSXUniversal", "x86_64", "OSX"),
    "osx-arm64": ("Standalone: OSXUniversal", "ARM64", "OSX"),
    "android-arm64": ("Android: Android", "ARM64", ""),
    "android-arm": ("Android: Android", "ARMv7", ""),
    "ios-arm64": ("iPhone: iOS", "ARM64", ""),
}


def platform_entry(name: str, enabled: bool, settings: str) -> str:
    second = f"    second:\n      enabled: {enabled:d}\n      settings: {{{settings}}}\n"
    return f"  - first:\n      {name}\n{second}"


def meta_of(path: PurePosixPath, is_folder: bool) -> bytes:
    """Unity ignores a package's files that have none. Scenes find scripts by its guid, so that must
    not change from one release to the next."""
    text = f"fileFormatVersion: 2\nguid: {hashlib.sha256(bytes(path)).hexdigest()[:32]}\n"
    if is_folder:
        text += "folderAsset: yes\n"
    elif path.parts[0] == "Plugins":
        platform, cpu, editor = PLATFORMS[path.parts[1]]
        text += "PluginImporter:\n  serializedVersion: 2\n  platformData:\n"
        text += platform_entry("Any:", False, "")
        text += platform_entry(
            "Editor: Editor", bool(editor), f"CPU: {cpu}, OS: {editor or 'AnyOS'}"
        )
        text += platform_entry(platform, True, f"CPU: {cpu}")
    return text.encode()


def gather(build: Path) -> dict[PurePosixPath, bytes]:
    own, library = ROOT / "bindings/unity/package", ROOT / "bindings/csharp/Yomp"
    sources = {str(file.relative_to(own)): file for file in own.rglob("*") if file.is_file()}
    for file in library.glob("*/*.cs"):
        sources[f"Runtime/Library/{file.relative_to(library)}"] = file
    for file in build.glob("runtimes/*/native/*"):
        if file.parts[-3] in PLATFORMS:
            sources[f"Plugins/{file.parts[-3]}/{file.name}"] = file
        else:
            print(f"Left out {file}: add its platform to {__file__}", file=sys.stderr)
    sources["LICENSE.md"] = ROOT / "LICENSE"
    sources["Documentation~/yomp.md"] = ROOT / "docs/unity.md"
    sources["Documentation~/csharp.md"] = ROOT / "docs/csharp.md"
    return {PurePosixPath(name): file.read_bytes() for name, file in sources.items()}


def main(build: Path) -> None:
    files = gather(build)
    manifest = json.loads(files[PurePosixPath("package.json")])
    header = (ROOT / "include/yomp/base.h").read_text()
    manifest["version"] = re.findall(r'YOMP_VERSION "(.*)"', header)[0]
    files[PurePosixPath("package.json")] = json.dumps(manifest, indent=2).encode()

    folders = {folder for path in files for folder in path.parents if folder.parts}
    for path in [*files, *folders]:
        if not path.parts[0].endswith("~"):
            files[path.with_name(f"{path.name}.meta")] = meta_of(path, path in folders)

    tarball = build / "packages" / f"{manifest['name']}-{manifest['version']}.tgz"
    tarball.parent.mkdir(exist_ok=True)
    with tarfile.open(tarball, "w:gz") as archive:
        for path, content in sorted(files.items()):
            entry = tarfile.TarInfo(f"package/{path}")
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    platforms = sorted(folder.name for folder in folders if folder.parent.name == "Plugins")
    print(f"Wrote {tarball}, for: {' '.join(platforms)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
