# shellcheck shell=bash
# What the build tests share: a scratch directory, and results in DejaGnu's form.
set -eu
unset MAKEFLAGS MAKELEVEL MFLAGS PREFIX DESTDIR
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
GXX=$(scripts/packaging/find-host-compiler "$GCC" g++)
export GXX

check() {
    if "${@:2}"; then echo "PASS: $1"; else echo "FAIL: $1"; fi
}

not() { ! "$@"; }

# Usage: exits_with STATUS PATTERN COMMAND... PATTERN must match the output, joined into one line.
exits_with() {
    local status=0 output
    output=$("${@:3}" 2>&1) || status=$?
    echo "$output"
    [ "$status" = "$1" ] && tr -s ' \n' ' ' <<<"$output" | grep -Eq -e "$2"
}

# Writes a compiler that runs some shell code, and then passes its arguments to the real one.
wrap_gcc() {
    mkdir -p "$(dirname "$1")"
    printf '#!/bin/sh\n%s\nexec "%s" "$@"\n' "$2" "$GCC" >"$1"
    chmod +x "$1"
}

# Installs the plugin that is already built under the prefix $1, and leaves GCC's directory alone.
install_plugin() { scripts/packaging/install add "" "$1"; }
