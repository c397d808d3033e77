# shellcheck shell=bash
# Sourced from the project's root. Packs the library, and moves to a new folder outside the checkout
# in which NuGet sees that package alone.
root=$PWD
bindings/csharp/pack
build=$(cd "${BUILD:-build}" && pwd)

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
cp "$root/bindings/csharp/nuget.config" .
export NUGET_PACKAGES=$work/installed

dotnet() { "$root/bindings/csharp/dotnet" "$@"; }

# Shows the output only on failure.
quietly() { "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2 && return 1; }; }

# Builds a program as the manual says to, into NAME/out/NAME.dll.
build_program() {
    local name=$1 source=$2
    quietly dotnet new console --output "$name" --no-restore --no-update-check
    quietly dotnet add "$name" package Yomp --source "$build/packages"
    cp "$source" "$name/Program.cs"
    quietly dotnet build "$name" --no-restore -warnaserror --configuration Release --output "$name/out"
}
