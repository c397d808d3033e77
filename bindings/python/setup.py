"""Builds the C libraries and the command with CMake, into the package. CMAKE_ARGS adds options."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Distribution, setup  # type: ignore
from setuptools.command.build_ext import build_ext  # type: ignore

try:
    from setuptools.command.bdist_wheel import bdist_wheel  # type: ignore
except ImportError:  # before setuptools 70.1
    from wheel.bdist_wheel import bdist_wheel  # type: ignore

ROOT = Path(__file__).resolve().parents[2]
NEEDS = (
    "Yomp is built with a C compiler, CMake, and the headers of expat, jansson, zlib and zstd.\n"
    "On Debian: apt install gcc cmake make pkg-config "
    "libexpat1-dev libjansson-dev zlib1g-dev libzstd-dev"
)
TARGETS = ("yomp_shared", "yomp_level_shared", "yomp_app")
FILES = re.compile(r"(lib)?yomp(_level)?\.(so|dylib|dll)|yomp(\.exe)?")


class BuildNative(build_ext):  # type: ignore
    def run(self) -> None:
        folder = Path(self.build_temp).resolve()
        made = folder / "made"
        options = [
            *("-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_SKIP_RPATH=ON", "-DYOMP_SHARED=ON"),
            "-DYOMP_VIEW=OFF",  # so that the command runs where SDL2 is absent
            # The empty expression stops generators from adding a folder for the build type.
            *(f"-DCMAKE_{kind}_OUTPUT_DIRECTORY={made}$<0:>" for kind in ("LIBRARY", "RUNTIME")),
            *shlex.split(os.environ.get("CMAKE_ARGS", "")),
        ]
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        try:
            subprocess.check_call(["cmake", "-S", str(ROOT), "-B", str(folder), *options])
            build = ["cmake", "--build", str(folder), "--config", "Release", "-j", jobs]
            subprocess.check_call([*build, "--target", *TARGETS])
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"{error}\n{NEEDS}")

        package = Path("yomp") if self.inplace else Path(self.build_lib, "yomp")
        (package / "native").mkdir(parents=True, exist_ok=True)
        for path in made.iterdir():
            if FILES.fullmatch(path.name):
                shutil.copy(path, package / "native")
        shutil.copy(ROOT / "LICENSE", package / "native")


class NativeDistribution(Distribution):  # type: ignore
    def has_ext_modules(self) -> bool:
        return True


class WheelForAnyPython(bdist_wheel):  # type: ignore
    def get_tag(self) -> tuple[str, str, str]:
        return "py3", "none", super().get_tag()[2]


if __name__ == "__main__":
    header = (ROOT / "include" / "yomp" / "base.h").read_text(encoding="utf-8")
    setup(
        version=re.findall(r'define YOMP_VERSION "(.+)"', header)[0],
        distclass=NativeDistribution,
        cmdclass={"build_ext": BuildNative, "bdist_wheel": WheelForAnyPython},
    )
