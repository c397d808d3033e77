# shellcheck shell=bash
# Sourced from the project's root by each language's tests. It builds Yomp in a folder that they
# share, sets BUILD to that, and writes the hashes that C gives to $BUILD/hashes.
#
# Nothing here is optimised. That builds in a fraction of the time, and must give the same bits.
scripts/require build
mkdir -p "${BUILD:-build}/bindings"
BUILD=$(cd "${BUILD:-build}/bindings" && pwd)
export BUILD
if command -v ccache >/dev/null; then export CMAKE_C_COMPILER_LAUNCHER=ccache; fi
export QUICK_BUILD="-DCMAKE_C_FLAGS_RELEASE=-O0 -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=64"

# shellcheck disable=SC2086
cmake -S . -B "$BUILD" --log-level=WARNING -DYOMP_VIEW=OFF $QUICK_BUILD >/dev/null
cmake --build "$BUILD" -j "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" >/dev/null
cc -std=c11 -ffp-contract=off -Iinclude tests/bindings/reference.c "$BUILD/libyomp.a" -lm \
    -o "$BUILD/reference"
"$BUILD/reference" >"$BUILD/hashes"

# usage: make_origin FOLDER    makes a git repository of the files as they are, committed or not
make_origin() {
    git init -q --bare --initial-branch=main "$1"
    git --git-dir="$1" --work-tree=. add CMakeLists.txt LICENSE app bindings cmake include scripts src
    git --git-dir="$1" --work-tree=. -c user.name=test -c user.email=test@example.invalid \
        commit -q --no-gpg-sign -m Yomp
}
