"""Turns the user's compile commands into units that can be compiled without side effects."""

import json
import os
import re
import shlex
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..dumps import read_text
from ..process import ToolError

LAUNCHERS = {"env", "ccache", "sccache", "distcc", "icecc"}
FORTRAN = re.compile(r".*\.(f|for|ftn|fpp|f90|f95|f03|f08)", re.IGNORECASE | re.DOTALL)
C_FAMILY = re.compile(
    r".*\.(c|i|ii|cc|cp|cxx|cpp|CPP|c\+\+|C|m|mi|mm|M|mii|cppm|ccm|cxxm|ixx)", re.DOTALL)
NO_CODE = re.compile(r"assembler.*|.*-header")  # values of -x

ASSIGNMENT = re.compile(r"(\w+)=(.*)", re.DOTALL)
PROFILE_USE = r"-f(profile-use|branch-probabilities)(=.*)?"
LTO_NOTE = ("-flto is ignored in a command that does not link, so the figures are those of a build "
            "without LTO; give a command that compiles and links, or use jtmeasure")
PROFILE_NOTE = ("-fprofile-use is ignored, because a profile matches only the threader that it was "
                "recorded with, so the figures are those of a build without a profile; "
                "jtmeasure --profile-use records one for each threader")

KEPT_WITH_VALUE = {
    "-D", "-U", "-I", "-A", "-B", "-F", "-include", "-imacros", "-isystem", "-iquote",
    "-idirafter", "-iprefix", "-iwithprefix", "-iwithprefixbefore", "-isysroot", "-imultilib",
    "--sysroot", "--param", "-Xassembler", "-Xpreprocessor", "--std", "--assert",
    "-fintrinsic-modules-path", "--include", "--imacros", "--define-macro", "--undefine-macro",
    "--include-directory", "--include-directory-after", "--include-prefix", "--embed-directory",
    "--include-with-prefix", "--include-with-prefix-after", "--include-with-prefix-before"}
DROPPED_WITH_VALUE = {
    "-o", "--output", "-MF", "-MT", "-MQ", "-dumpdir", "-dumpbase", "-dumpbase-ext", "-aux-info",
    "-wrapper", "--dumpdir", "--dumpbase", "--dumpbase-ext"}
LINKER_WITH_VALUE = {"-L", "-l", "-T", "-u", "-z", "-e"}
# Prefixes for the value. The driver rejects -imultiarch, which tools record from cc1's arguments.
JOINED_FORMS = {"-specs": "-specs=", "--specs": "-specs=", "-Xlinker": "-Wl,",
                "-imultiarch": "-Wp,-imultiarch,"}
# A linker option that writes a file, in a list of -Wl options that are separated by null bytes.
LINKER_OUTPUT = re.compile(r"\0-Wl,--?(?:Map|dependency-file|out-implib)(?:=|\0-Wl,)[^\0]*")
DROPPED = re.compile("|".join([
    # Options that write files or select the output.
    r"-[cSEMv]", r"-o.+", r"--output=.*", r"-M(M|D|MD|P|G|[FTQ].+)", r"-Wp,-MM?D,[^,]*",
    r"--?save-temps.*", r"-fdump-.*", r"-fopt-info.*", r"-fsave-optimization-record",
    r"-fprofile-note=.*", r"-Wa,-a[a-z]*(=[^,]*)?", r"-aux-info=.*", r"-time=.*",
    r"-fmodule-mapper=.*", r"-M(no-)?modules", r"-fdeps-.*", r"-fsyntax-only", r"-s",
    # See LTO_NOTE and PROFILE_NOTE.
    r"-f(no-)?lto(=.*)?", r"-flto-incremental.*", r"-f(no-)?fat-lto-objects", PROFILE_USE,
    # Warnings are compared, so they need one format.
    r"-Werror", r"-fdiagnostics-.*", r"-fmessage-length=.*",
    r"-g(\d|gdb\d?|dwarf.*|split-dwarf|toggle)?", r"-fcompare-debug.*",
    r"-fplugin=(.*/)?jtplugin(\.so)?", r"--?specs=(.*/)?jtplugin\.specs",
    r"-fplugin-arg-jtplugin-(dump=.*|dump-file=.*|disable|help|version)"]), re.DOTALL)
PLUGIN_ONLY = re.compile(r"-fplugin-arg-jtplugin-|-fdisable-tree-jtplugin")


@dataclass(frozen=True)
class Unit:
    """One source file, or all sources of an LTO link, and how to compile them."""
    directory: Path
    compiler: str
    flags: tuple[str, ...]
    plugin_flags: tuple[str, ...]
    source: str
    language: str  # as -x takes it
    environment: tuple[tuple[str, str], ...] = ()  # the variables that the command sets
    module_mapper: str = ""
    notes: tuple[str, ...] = ()
    link_inputs: tuple[str, ...] = ()  # the sources, objects and linker options of an LTO link
    link_parts: tuple["Unit", ...] = ()  # its sources, as units without LTO

    def format_path(self, name: str) -> str:
        """Convert NAME from the command's directory to the current one."""
        path = Path(os.path.normpath(self.directory / name))
        return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)

    @property
    def name(self) -> str:
        return self.format_path(self.source) + (" (LTO link)" if self.link_inputs else "")

    @property
    def is_fortran(self) -> bool:
        return self.language.startswith("f") or bool(FORTRAN.fullmatch(self.source))

    @property
    def is_optimized(self) -> bool:
        levels = [flag for flag in self.flags if flag.startswith("-O")]
        return bool(levels) and levels[-1] != "-O0"


def split_words(text: str, origin: object) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError as error:
        raise ToolError(f"cannot split the command in {origin}: {error}") from error


def expand_response_files(words: Sequence[str], directory: Path,
                          open_files: tuple[Path, ...] = ()) -> Iterator[str]:
    for word in words:
        if not word.startswith("@"):
            yield word
            continue
        path = directory / word[1:]
        if path in open_files:
            raise ToolError(f"the response file {path} includes itself")
        yield from expand_response_files(split_words(read_text(path), path), directory,
                                         (*open_files, path))


def split_prefix(command: Sequence[str], directory: Path) -> tuple[dict[str, str], Path, list[str]]:
    """Return the variables and the directory that COMMAND sets, and its words from the compiler."""
    variables: dict[str, str] = {}
    words = iter(command)
    for word in words:
        if assignment := ASSIGNMENT.fullmatch(word):
            variables[assignment[1]] = assignment[2]
        elif word in ("-u", "--unset"):
            next(words, None)
        elif word in ("-C", "--chdir") or word.startswith("--chdir="):
            directory /= word.partition("=")[2] or next(words, "")
        elif not word.startswith("-") and Path(word).name not in LAUNCHERS:
            return variables, directory, [word, *expand_response_files([*words], directory)]
    raise ToolError(f"no compiler in the command '{shlex.join(command)}'")


def remove_linker_outputs(inputs: Sequence[str]) -> list[str]:
    words = [part for word in inputs for part in (
        [f"-Wl,{each}" for each in word.split(",")[1:]] if word.startswith("-Wl,") else [word])]
    return LINKER_OUTPUT.sub("", "\0".join(["", *words])).split("\0")[1:]


@dataclass
class Arguments:
    """The arguments of a compiler, by what jtdiff does with them."""
    flags: list[str] = field(default_factory=list)
    plugin_flags: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    sources: list[tuple[str, str]] = field(default_factory=list)  # each with its language
    link_inputs: list[str] = field(default_factory=list)


def classify_arguments(command: Sequence[str]) -> Arguments:
    result = Arguments()
    words = iter(command[1:])
    language = "none"

    def take_value(option: str) -> str:
        value = next(words, None)
        if value is None:
            raise ToolError(f"{option} lacks its value in: {shlex.join(command)}")
        return value

    for word in (JOINED_FORMS[w] + take_value(w) if w in JOINED_FORMS else w for w in words):
        if word in KEPT_WITH_VALUE:
            result.flags += [word, take_value(word)]
        elif word in DROPPED_WITH_VALUE:
            take_value(word)
        elif word in LINKER_WITH_VALUE:
            result.link_inputs += [word, take_value(word)]
        elif word.startswith(("-l", "-L", "-Wl,")):
            result.link_inputs.append(word)
        elif word.startswith("-x"):
            language = word[2:] or take_value(word)
        elif word.startswith("-J"):  # Fortran modules are read there, but written elsewhere
            result.flags += ["-I", word[2:] or take_value(word)]
        elif DROPPED.fullmatch(word):
            result.dropped.append(word)
        elif PLUGIN_ONLY.match(word):
            result.plugin_flags.append(word)
        elif word.startswith("-"):
            result.flags.append(re.sub(r"^-Werror[=-]", "-W", word))
        else:
            result.link_inputs += ["-x", language, word]
            if (C_FAMILY.fullmatch(word) or FORTRAN.fullmatch(word) if language == "none"
                    else not NO_CODE.fullmatch(language)):
                result.sources.append((word, language))
    return result


def parse_command(command: Sequence[str], directory: Path) -> list[Unit]:
    variables, directory, words = split_prefix(command, directory)
    compiler = words[0]
    if "/" in compiler:
        compiler = str(directory / compiler)
    elif "PATH" in variables:
        compiler = shutil.which(compiler, path=variables["PATH"]) or compiler
    arguments = classify_arguments(words)
    if any(flag.startswith(("-fmodule-header", "-fmodule-only")) for flag in arguments.flags):
        return []  # no code is generated

    def find_last(pattern: str) -> str:
        return next((word for word in reversed(arguments.dropped)
                     if re.fullmatch(pattern, word)), "")

    has_lto = find_last(r"-f(no-)?lto(=.*)?").startswith("-flto")
    is_lto_link = has_lto and not find_last(r"-[cSE]|-fsyntax-only")
    notes = (*[LTO_NOTE] * (has_lto and not is_lto_link),
             *[PROFILE_NOTE] * bool(find_last(PROFILE_USE)))
    units = [Unit(directory, compiler, tuple(arguments.flags), tuple(arguments.plugin_flags),
                  *source, tuple(variables.items()),
                  find_last(r"-fmodule-mapper=.*").partition("=")[2], notes)
             for source in arguments.sources]
    if is_lto_link and units:
        return [replace(units[0], link_parts=tuple(units),
                        link_inputs=tuple(remove_linker_outputs(arguments.link_inputs)))]
    return units


def read_database(path: Path) -> list[list[Unit]]:
    """Return the units of each entry of PATH, which is a compile_commands.json or its directory."""
    if path.is_dir():
        path /= "compile_commands.json"
    try:
        entries = json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise ToolError(f"{path} is not JSON: {error}") from error
    if not isinstance(entries, list):
        raise ToolError(f"{path} is not a list of compile commands")
    units = []
    for number, entry in enumerate(entries, 1):
        origin = f"entry {number} of {path}"
        match entry:
            case {"directory": str(directory), "arguments": list(words)}:
                command = [str(word) for word in words]
            case {"directory": str(directory), "command": str(text)}:
                command = split_words(text, origin)
            case _:
                raise ToolError(f'{origin} needs "directory", and "arguments" or "command"')
        try:
            units.append(parse_command(command, path.absolute().parent / directory))
        except ToolError as error:
            raise ToolError(f"{origin}: {error}") from error
    return units
