# shellcheck shell=sh
# Queries about the compiler named in $gcc, shared by the scripts in this directory.
: "${gcc:?}"

required_major=16

fail() {
    echo "jtplugin: $*" >&2
    exit 1
}

require_supported_gcc() {
    command -v "$gcc" >/dev/null ||
        fail "cannot find the compiler '$gcc'; select GCC $required_major with 'make GCC=...'"
    gcc_name=$("$gcc" --version | head -n 1)
    case $gcc_name/$("$gcc" -dumpversion | cut -d. -f1) in
    *clang*) ;;
    */"$required_major") return ;;
    esac
    fail "$gcc_name is not supported: jtplugin needs GCC $required_major;" \
        "select it with 'make GCC=/path/to/gcc'"
}

has_plugin_headers() { [ -f "$("$gcc" -print-file-name=plugin)/include/gcc-plugin.h" ]; }

is_native() { [ "$("$gcc" -dumpmachine | cut -d- -f1)" = "$(uname -m)" ]; }

# The installation prefix: the plugin directory is PREFIX/lib/gcc/TARGET/VERSION/plugin.
get_prefix() { realpath "$("$gcc" -print-file-name=plugin)/../../../../.."; }

# Prints the path of the driver $1 (g++ or gfortran) beside $gcc, such as g++-16 for gcc-16.
get_sibling_driver() {
    gcc_path=$(command -v "$gcc")
    echo "$(dirname "$gcc_path")/$(basename "$gcc_path" | sed "s/\(.*\)gcc/\1$1/")"
}

# Whether the C++ compiler command "$@" finds the headers that GCC's plugin headers include.
has_prerequisite_headers() {
    printf '#include <%s.h>\n' gmp mpfr mpc |
        "$@" -idirafter "$(get_prefix)/include" -E -xc++ - >/dev/null 2>&1
}

# Debian ends the names of a cross compiler's packages with its target.
get_cross_suffix() {
    basename "$gcc" | sed -n 's/^\(..*\)-gcc\(-[0-9]*\)\{0,1\}$/-\1/p' |
        grep -v -e "^-$(uname -m)-" || true
}
