#!/bin/bash
# Clones, builds, installs and packs the project without root, in paths with spaces.
# shellcheck source=testsuite/jtplugin.builds/common.sh
. "$(dirname "$0")/common.sh"

mkdir "$scratch/origin"
cp -r Makefile COPYING .gitignore docs examples plugin scripts testsuite "$scratch/origin"
cd "$scratch/origin"
if [ "$(id -u)" = 0 ]; then
    chown -R nobody "$scratch"
    HOME=$scratch TMPDIR=$scratch setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups \
        testsuite/jtplugin.builds/makefile
    exit
fi

export HOME=$scratch
export CFLAGS=-O0 CXXFLAGS=-O0 # quicker to build
git init -q && git add . && git -c user.name=test -c user.email= commit -qm test
git clone -q "file://$scratch/origin" "$scratch/a checkout"
cp examples/words.c "$scratch"
cd "$scratch/a checkout"

rejects() { exits_with 2 "$2" make GCC="$1"; }
runs_compiler() { make "$@" >../output && grep -m 1 CXX ../output; }
is_empty() { [ -z "$(find "$1" ! -type d)" ]; }

# Usage: check_installation DESCRIPTION PREFIX. Runs outside the checkout.
check_installation() (
    cd "$scratch"
    rm -f words
    check "$1 has a plugin that loads" \
        "$GCC" -O2 -flto -fplugin="$2/lib/jtplugin/jtplugin.so" words.c -o words
    check "$1 has a jtplugin-verify that works" \
        exits_with 0 'ran in the LTO link' "$2/bin/jtplugin-verify" words
    check "$1 has a jtdiff that finds the plugin" \
        exits_with 0 count_tokens "$2/bin/jtdiff" "$GCC" -O2 -c words.c
    for command in jtmeasure jtplugin-bisect; do
        check "$1 has a $command that starts" exits_with 0 usage: "$2/bin/$command" --help
    done
)

wrap_gcc ../old "case \$1 in --version) exec echo gcc 15.2.0 ;; -dump*version) exec echo 15 ;; esac"
check "rejects GCC 15 by name" rejects ../old 'gcc 15.2.0 is not supported'
wrap_gcc ../bare "case \$1 in -print-file-name=plugin) echo plugin && exit ;; esac"
check "names the package of the headers" rejects ../bare 'gcc-[0-9]*-plugin-dev'
wrap_gcc ../no-mpc/gcc :
wrap_gcc ../no-mpc/g++ 'set -- -nostdinc "$@"'
check "names the packages of GCC's prerequisites" rejects ../no-mpc/gcc 'libmpc-dev'
check "names a missing compiler" rejects ../none "cannot find the compiler '../none'"

check builds runs_compiler
check "leaves the specs file" [ -f jtplugin.specs ]
check "builds nothing twice" not runs_compiler
wrap_gcc "../other gcc" "case \$1 in --version) echo 'gcc (another build)' && exit ;; esac"
check "builds again for another GCC" runs_compiler --dry-run GCC="../other gcc"
cp jtplugin.so ../first.so
echo stale >>jtplugin.so
make
check "replaces another GCC's plugin" cmp jtplugin.so ../first.so
check "shows the demo" exits_with 0 'switch decided' make demo

# The user may own GCC's directory, which a test must not change.
prefix="$scratch/user's prefix"
make install PREFIX="$prefix" INSTALL_IN_GCC=no
check_installation "a prefix" "$prefix"
touch "$prefix/lib/jtplugin/scripts/jtplugin/obsolete.py"
make install PREFIX="$prefix" INSTALL_IN_GCC=no
check "a reinstallation removes obsolete files" [ -z "$(find "$prefix" -name obsolete.py)" ]
touch "$prefix/bin/unrelated"
make uninstall PREFIX="$prefix" INSTALL_IN_GCC=no
check "uninstalls only its own files" [ "$(find "$prefix" ! -type d)" = "$prefix/bin/unrelated" ]
# shellcheck disable=SC2088 # as a shell that leaves the tilde passes it
make install 'PREFIX=~/.local' INSTALL_IN_GCC=no
check "expands a tilde" [ -x "$HOME/.local/bin/jtdiff" ]
mkdir -m 555 ../read-only
check "names an unwritable prefix" exits_with 2 'cannot write to .*/read-only/bin; choose another' \
    make install PREFIX="$scratch/read-only"
check "rejects an empty prefix" exits_with 2 'PREFIX is empty' make install PREFIX=
check "rejects a bad INSTALL_IN_GCC" exits_with 2 'yes and no' make install INSTALL_IN_GCC=0

stage="$scratch/a stage"
plugin_dir=$stage$(realpath "$("$GCC" -print-file-name=plugin)")
make install DESTDIR="$stage"
check "installs a plugin that loads by name" \
    "$GCC" -iplugindir="$plugin_dir" -fplugin=jtplugin -fsyntax-only examples/words.c
check "records DESTDIR in no file" not grep -rF "$stage" "$stage"
make uninstall DESTDIR="$stage"
check "uninstalls every file" is_empty "$stage"
chmod 555 "$plugin_dir"
check "gives the full path if GCC's directory is unwritable" \
    exits_with 0 '-fplugin=/usr/local/lib/jtplugin/jtplugin.so' make install DESTDIR="$stage"

make deb
dpkg-deb -x build/*.deb "../unpacked deb"
check_installation "the Debian package" "$scratch/unpacked deb/usr"
if dpkg -S "$(realpath "$GCC")"; then
    check "ties the package to its GCC" exits_with 0 '^gcc[^ ]* \(= ' dpkg-deb -f build/*.deb Depends
    check "packs the plugin for GCC's directory" grep /plugin/jtplugin.so$ <(dpkg-deb -c build/*.deb)
else
    check "names its GCC in the package's version" \
        exits_with 0 "\\+gcc-$("$GCC" -dumpfullversion)" dpkg-deb -f build/*.deb Version
    check "packs only files under /usr" [ "$(ls "../unpacked deb")" = usr ]
fi

make dist
tar -xf build/*.tar.gz -C ..
make clean
check "cleans up" [ -z "$(git status --porcelain --ignored)" ]
check "makes a tarball of the sources that were built" diff -r -x .git . ../jtplugin-*
