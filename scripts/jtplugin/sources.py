"""Downloads and unpacks Debian source packages. Needs no root, and leaves apt's state unchanged."""

import functools
from pathlib import Path
from tempfile import mkdtemp

from .cache import Cache
from .compiler import USER_CACHE
from .parallel import log_progress
from .process import ToolError, run

GCC_PACKAGE, GCC_SUITE = "gcc-16", "sid"
GCC_TEST_DIRECTORIES = ("lib", "config", "c-c++-common", "gcc.c-torture", "gcc.dg",
                        "gcc.target/i386", "g++.dg", "gfortran.dg")


@functools.cache
def configure_apt(suite: str) -> tuple[str, ...]:
    """Return an apt-get command with private, current source lists of the configured archives.

    The lists are those of SUITE in the main archive, or of the configured suites if it is empty.
    """
    entries = run(["apt-get", "indextargets", "--format",
                   f"deb-src $(REPO_URI) {suite or '$(RELEASE)'} $(COMPONENT)",
                   "Created-By: Packages", "Origin: Debian",
                   *(["Label: Debian", "Component: main"] if suite else [])]).stdout.splitlines()
    if not entries:
        raise ToolError("apt knows no Debian archive; run 'apt-get update' first")
    log_progress("reading the lists of source packages")
    state = Path(mkdtemp())
    for name in ("lists/partial", "parts"):
        (state / name).mkdir(parents=True)
    (state / "sources.list").write_text("\n".join(sorted(set(entries))) + "\n")
    # The system's update hooks act on the system's apt state, so they must not run.
    (state / "apt.conf").write_text("#clear APT::Update;\n")
    paths = {"Etc::SourceList": "sources.list", "Etc::SourceParts": "parts",
             "State::Lists": "lists", "Cache": "."}
    command = ("apt-get", "-c", str(state / "apt.conf"),
               *(f"--option=Dir::{option}={state / name}" for option, name in paths.items()))
    run([*command, "update", "--error-on=any"])
    return command


def download_package(package: str, directory: Path, *apt_options: str, suite: str = "") -> None:
    apt = configure_apt(suite)
    log_progress(f"downloading {package}")
    run([*apt, "source", "--download-only", "--only-source", *apt_options, package], directory)


def unpack_tarball(cache: Cache, tarball: Path, *tar_arguments: str) -> Path:
    """Return a directory of CACHE into which tar has extracted TARBALL with TAR_ARGUMENTS."""
    def unpack(directory: Path) -> None:
        log_progress(f"unpacking {tarball}")
        run(["tar", "-xf", tarball.resolve(), "--no-same-owner", *tar_arguments], directory)

    return cache.get_entry(tarball.name.partition(".tar")[0], tar_arguments, unpack)[0]


def unpack_gcc(tarball: Path | None, *tar_arguments: str) -> Path:
    """Extract from the GCC release TARBALL, by default Debian's, into the user's cache."""
    def download(directory: Path) -> None:
        downloads = Path(mkdtemp())
        download_package(GCC_PACKAGE, downloads, "--tar-only", suite=GCC_SUITE)
        # Debian's tarball contains the release tarball.
        run(["tar", "-xf", next(downloads.glob("*.orig.tar.*")), "--no-same-owner",
             "--strip-components=1", "--wildcards", f"*/{GCC_PACKAGE}*.tar.xz"], directory)

    cache = Cache(USER_CACHE / "sources")
    tarball = tarball or next(cache.get_entry(GCC_PACKAGE, GCC_SUITE, download)[0].glob("*.tar.xz"))
    return unpack_tarball(cache, tarball, *tar_arguments)


def fetch_gcc_testsuite(tarball: Path | None = None) -> Path:
    return unpack_gcc(tarball, "--strip-components=3", "--wildcards",
                      *(f"*/gcc/testsuite/{name}" for name in GCC_TEST_DIRECTORIES))
