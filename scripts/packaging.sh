# shellcheck shell=bash disable=SC2034
# What the package scripts share. They source it from the project's root.

source scripts/packages.sh
umask 022
install_packages jq

version=$(cargo pkgid | sed 's/.*[#@]//')
packages=$PWD/target
mkdir -p "$packages"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# Builds one program with the dist profile, and prints its path. Arguments go to `cargo rustc`.
build() {
    cargo rustc --profile dist --locked --message-format=json-render-diagnostics "$@" |
        jq -r '.executable // empty'
}

# Usage: add_papers FOLDER [TARGET]
add_papers() {
    cp packaging/README.txt "$1/"
    scripts/notices "${@:2}" >"$1/NOTICES.txt"
}

# Prints a finished package's path, unless it has outgrown the limit on downloads.
deliver() {
    if (($(wc -c <"$1") >= 35000000)); then
        echo "$1 is over 35 MB" >&2
        return 1
    fi
    echo "$1"
}
