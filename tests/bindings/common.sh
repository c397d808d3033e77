# shellcheck shell=bash
# Sourced from the project's root by each language's tests. It builds Yomp in $BUILD, by default
# build/, and writes the hashes that C gives to $BUILD/hashes.
scripts/require build
mkdir -p "${BUILD:-build}"
BUILD=$(cd "${BUILD:-build}" && pwd)
export BUILD

# For the installs that compile Yomp again. It takes a fraction of the time, and must give the same bits.
export QUICK_BUILD="-DCMAKE_C_FLAGS_RELEASE=-O0 -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=64"

cmake -S . -B "$BUILD" --log-level=WARNING -DYOMP_SHARED=ON >/dev/null
cmake --build "$BUILD" -j "${JOBS:-$(getconf _NPROCESSORS_ONLN)}" \
    --target yomp_app yomp_level_shared >/dev/null
cc -std=c11 -ffp-contract=off -Iinclude tests/bindings/reference.c "$BUILD/libyomp.a" -lm \
    -o "$BUILD/bindings_reference"
"$BUILD/bindings_reference" >"$BUILD/hashes"

# usage: make_origin FOLDER    makes a git repository of the files as they are, committed or not
make_origin() {
    git init -q --bare --initial-branch=main "$1"
    git --git-dir="$1" --work-tree=. add CMakeLists.txt LICENSE app bindings cmake include scripts src
    git --git-dir="$1" --work-tree=. -c user.name=test -c user.email=test@example.invalid \
        commit -q --no-gpg-sign -m Yomp
}
