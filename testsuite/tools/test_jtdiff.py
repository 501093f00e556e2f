"""Runs jtdiff as a user does. JTPLUGIN and GCC name the plugin and its compiler."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from xml.etree import ElementTree

SCRIPTS = Path(__file__).resolve().parents[2] / "scripts"
PLUGIN = os.path.abspath(os.environ.get("JTPLUGIN", "jtplugin.so"))
GCC = os.environ.get("GCC", "gcc")
GCC = os.path.abspath(shutil.which(GCC) or GCC)  # the tests run in another directory
COMPILE = (GCC, "-O2", "-c", "a.c")
NO_THREADS = ("--plugin-arg", "limit=0")

FLAG = """void a(void), b(void), c(const char *);
int g_1;
void flag(int x) {
    int set = 0;
    if (x > 3) { a(); set = 1; }
    c("x_9 <bb 7> & \\\\N");
    if (set) b();
    g_1 = x;
}
int plain(int x) { return x + 1; }
"""
LOOP = """void a(void), b(void);
void loop(int n, int x) {
    for (int i = 0; i < n; i++) {
        int set = 0;
        if (i & x) { a(); set = 1; }
        a();
        if (set) b();
    }
}
"""
TEMPLATE = """void a(), b();
template <class T, char C>
void pick(T x) { int set = 0; if (x > C) a(), set = 1; a(); if (set) b(); }
template void pick<int, '"'>(int);
template void pick<long, '<'>(long);
"""
TWO_FLAGS = """void a(void), b(void);
void two(int x, int y) {
    int first = 0, second = 0;
    if (x > 3) { a(); first = 1; }
    a();
    if (first) b();
    b();
    a();
    if (y > 3) { a(); second = 1; }
    b();
    if (second) a();
}
"""
# With loops=strict, no instance may thread these loops.
STATE_MACHINES = """int a(void), b(void);
#define LOOP for (int state = 0;;) { if (state) { if (a()) state = 0; else if (b()) break; } \\
                                     else if (b()) state = 1; }
void rare(int x) { if (x == 9) LOOP }
void frequent(void) { LOOP }
"""


class JtdiffTest(unittest.TestCase):
    def setUp(self) -> None:
        self.directory = Path(self.enterContext(TemporaryDirectory(prefix="with space ")))
        self.write_file("a.c", FLAG)

    def write_file(self, name: str, text: str) -> None:
        (self.directory / name).write_text(text)

    def run_jtdiff(self, *arguments: str, **variables: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [sys.executable, SCRIPTS / "jtdiff", "--plugin", PLUGIN, *arguments],
            cwd=self.directory, env=os.environ | variables, capture_output=True, text=True,
            check=False)

    def get_output(self, *arguments: str, **variables: str) -> str:
        result = self.run_jtdiff(*arguments, **variables)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def get_functions(self, *arguments: str, **variables: str) -> dict[str, Any]:
        data = json.loads(self.get_output("--json", *arguments, **variables))
        return {each["name"]: each for each in data["functions"]}

    def assert_fails(self, expected: str, *arguments: str, **variables: str) -> None:
        result = self.run_jtdiff(*arguments, **variables)
        self.assertEqual(result.returncode, 2, result.stderr)
        self.assertIn(expected, result.stderr)
        self.assertNotIn("Traceback", result.stderr)

    def get_data(self, *arguments: str) -> Any:
        return json.loads(self.get_output("--json", *arguments))

    def write_database(self, *commands: list[str], name: str = "compile_commands.json") -> None:
        self.write_file(name, json.dumps([{"directory": ".", "arguments": each}
                                          for each in commands]))

    def read_files(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.directory.rglob("*") if path.is_file()}

    def test_counts(self) -> None:
        functions = self.get_functions(*COMPILE)
        for build in ("stock", "plugin"):
            self.assertGreater(functions["flag"][build]["threads"], 0)
            self.assertEqual(functions["flag"][build]["branches"], 1)
            self.assertEqual(functions["plain"][build]["branches"], 0)
            self.assertGreater(functions["flag"][build]["size"], functions["plain"][build]["size"])

    def test_rejection_counts_once_for_all_passes(self) -> None:
        table = self.get_output(*NO_THREADS, *COMPILE)
        self.assertRegex(table, r"\d -> 0 +1 -> 2 .* 1  flag\n")
        self.assertEqual(table.count("a.c:7:8: flag: thread limit"), 1)
        self.assertNotIn("plain", table)

    def test_vectorized_loop(self) -> None:
        self.write_file("a.c", "char x[64], y[64];\n"
                        "void f(void) { for (int i = 0; i < 64; i++) x[i] ^= y[i]; }\n")
        remarks = subprocess.run([*COMPILE, "-O3", "-fopt-info-vec"], cwd=self.directory,
                                 capture_output=True, text=True, check=False).stderr
        self.assertEqual(self.get_functions(*COMPILE, "-O3")["f"]["stock"]["vectorized"],
                         remarks.count("loop vectorized"))

    def test_only_warnings_that_differ_are_listed(self) -> None:
        self.write_file("a.c",
                        'void a(void), b(void), bad(void) __attribute__((warning("reached")));\n'
                        "void f(int x) { int unused, y = 2; if (x) a(), y = 1; a();\n"
                        "  if (y == 1) { if (!x) bad(); b(); } }\n")
        data = json.loads(self.get_output("--json", *NO_THREADS, *COMPILE, "-Wall", "-Werror"))
        self.assertEqual(data["warnings"]["stock"], [])
        [warning] = data["warnings"]["plugin"]
        self.assertIn("reached", warning["text"])
        self.assertEqual(warning["function"], "f")

    def test_real_command_leaves_the_directory_unchanged(self) -> None:
        self.write_file("flags", "-O2 -MD -MF a.d -flto")
        self.write_file("a.o", "existing object")
        before = self.read_files()
        functions = self.get_functions(
            *NO_THREADS, "ccache", GCC, "@flags", "-g", "-gsplit-dwarf", "-save-temps=cwd",
            "-Wp,-MMD,b.d", "-fdump-tree-all", "-fopt-info-all=remarks", "-fstack-usage",
            "-ftest-coverage", "-Wa,-al=listing", f"-fplugin={PLUGIN}",
            "-fplugin-arg-jtplugin-dump-file=dump", "-c", "a.c", "-o", "a.o",
            DEPENDENCIES_OUTPUT="c.d")
        self.assertEqual(self.read_files(), before)
        self.assertEqual(functions["flag"]["stock"]["branches"], 1)
        self.assertEqual(functions["flag"]["plugin"]["branches"], 2)

    def test_database_continues_after_a_failure(self) -> None:
        self.write_file("b c.c", LOOP)
        self.write_file("bad.c", "int f(void) { return missing; }")
        self.write_file("compile_commands.json", json.dumps([
            {"directory": ".", "arguments": [GCC, "-O2", "-c", "bad.c"]},
            {"directory": ".", "arguments": [GCC, "-O2", "-c", "start.S"]},
            {"directory": str(self.directory),
             "command": shlex.join([GCC, "-O2", "-c", "b c.c"])}]))
        result = self.run_jtdiff(".", "--all")
        self.assertEqual(result.returncode, 2)
        self.assertRegex(result.stderr, r"(?s)compiling bad.c with stock GCC failed.*'missing'")
        self.assertIn("skipped 1 of 3 entries, such as entry 2", result.stderr)
        self.assertIn("  loop\n", result.stdout)
        functions = self.get_functions("compile_commands.json", "--file", "b c")
        self.assertEqual(list(functions), ["loop"])

    def test_rejections_are_ranked_by_benefit(self) -> None:
        self.write_file("a.c", STATE_MACHINES)
        ranked = self.get_data("--plugin-arg", "loops=strict", *COMPILE)["rejections"]
        benefits = [each["benefit"] for each in ranked]
        self.assertEqual(benefits, sorted(benefits, reverse=True))
        self.assertEqual((ranked[0]["function"], ranked[-1]["function"]), ("frequent", "rare"))
        self.assertEqual(self.get_data(*COMPILE)["rejections"], [])  # a later instance threads them

    def test_positions_of_one_threader(self) -> None:
        self.write_file("a.c", TWO_FLAGS)
        data = self.get_data("--positions", "--plugin-arg", "limit=1", *COMPILE)
        [position] = data["only_stock"]
        self.assertIn(position["position"], ("a.c:6:8", "a.c:11:8"))
        self.assertEqual((position["reasons"], data["only_plugin"], data["both"]),
                         (["thread limit"], [], 1))
        self.assertRegex(
            self.get_output("--positions", *COMPILE, "--param=max-jump-thread-duplication-stmts=0"),
            r"plugin  a.c:6:8  jtplugin\d\nplugin  a.c:11:8 ")

    def test_drawing_of_one_thread_omits_the_other(self) -> None:
        self.write_file("a.c", TWO_FLAGS)
        drawn = []
        for number in "12":
            self.get_output("--draw", "two", "--thread", number, "-o", "cfg.dot", *COMPILE)
            after = (self.directory / "cfg.dot").read_text().partition("cluster_after {")[2]
            drawn.append(re.findall(r"if \((first|second)\).*<s>", after))
        self.assertCountEqual(drawn, [["first", "first"], ["second", "second"]])

    def test_lto_link_threads_across_files(self) -> None:
        self.write_file("a.c", "int puts(const char *);\n"
                        'int test(int x) { if (x > 3) { puts("a"); return 1; } return 0; }\n')
        self.write_file("b.c", "int test(int), puts(const char *);\nint main(int n, char **v) {\n"
                        '  int set = test(n); puts(*v); if (set) puts("b"); }\n')
        before = self.read_files()
        command = (GCC, "-O2", "a.c", "b.c", "-o", "program", "-lm", "-Wl,-O1,-Map,map")
        self.assertEqual(self.get_functions(*command)["main"]["plugin"]["threads"], 0)
        main = self.get_functions(*command, "-flto=auto")["main"]
        self.assertEqual(main["plugin"]["threads"], 1)
        self.assertGreater(main["plugin"]["size"], 0)
        self.assertEqual(self.read_files(), before)

    def test_ignored_flags_are_reported(self) -> None:
        result = self.run_jtdiff("--json", *COMPILE, "-flto", "-fprofile-use=profiles")
        lto_note, profile_note = json.loads(result.stdout)["notes"]
        self.assertIn("-flto is ignored", lto_note)
        self.assertIn("-fprofile-use is ignored", profile_note)
        self.assertEqual(result.stderr, f"jtdiff: note: {lto_note}\njtdiff: note: {profile_note}\n")

    def test_duplicate_and_clang_entries_are_skipped(self) -> None:
        self.write_file("clang", "#!/bin/sh\necho clang version 22\n")
        (self.directory / "clang").chmod(0o755)
        self.write_database(["./clang", "-O2", "-c", "a.c"], [*COMPILE],
                            [GCC, "-O2", "-fPIC", "-c", "./a.c"], name="COMMANDS.JSON")
        data = self.get_data("COMMANDS.JSON")
        self.assertCountEqual([each["name"] for each in data["functions"]], ["flag", "plain"])
        self.assertRegex("\n".join(data["notes"]), "clang, which is not GCC\n.*an earlier one")

    def test_missing_compiler_fails_only_its_entries(self) -> None:
        self.write_database(["no-such-gcc", "-O2", "-c", "b.c"], [*COMPILE])
        result = self.run_jtdiff(".")
        self.assertEqual(result.returncode, 2)
        self.assertIn("cannot find no-such-gcc", result.stderr)
        self.assertIn("  flag\n", result.stdout)

    def test_env_prefix_and_options_with_a_value(self) -> None:
        (self.directory / "include").mkdir()
        self.write_file("include/name.h", "#define flag renamed\n")
        functions = self.get_functions("env", "-u", "UNUSED", "CPATH=include", *COMPILE,
                                       "--include", "name.h", "-imultiarch", "x86_64-linux-gnu")
        self.assertCountEqual(functions, ["renamed", "plain"])

    def test_modules_are_read_but_not_overwritten(self) -> None:
        self.write_file("m.cc", "export module m;\nexport int limit() { return 3; }\n")
        self.write_file("u.cc", "import m;\n" + FLAG.replace("x > 3", "x > limit()"))
        self.write_file("mapper", "$root .\nm mapped.gcm\n")
        for flags in (["-fmodules"], ["-fmodules-ts", "-fmodule-mapper=mapper"]):
            command = [GCC, "-O2", "-std=c++20", *flags, "-c", "m.cc"]
            subprocess.run(command, cwd=self.directory, check=True)
            before = {path: path.stat().st_mtime_ns for path in self.directory.rglob("*")}
            data = self.get_data(*command, "u.cc")
            self.assertEqual({each["file"] for each in data["functions"]}, {"m.cc", "u.cc"})
            self.assertEqual({path: path.stat().st_mtime_ns
                              for path in self.directory.rglob("*")}, before)
            shutil.rmtree(self.directory / "gcm.cache", ignore_errors=True)

    def test_version_is_that_of_the_plugin(self) -> None:
        banner = subprocess.run([*COMPILE, f"-fplugin={PLUGIN}", "-fplugin-arg-jtplugin-version"],
                                cwd=self.directory, capture_output=True, text=True, check=True)
        self.assertEqual(self.get_output("--version"),
                         f"jtdiff (jtplugin) {banner.stderr.split()[1]}\n")

    def test_gimple_numbers_match(self) -> None:
        rows = json.loads(self.get_output("--json", "--gimple", "flag", *COMPILE))["flag"]
        left, right = ([row[build] for row in rows] for build in ("stock", "plugin"))
        self.assertEqual(left, right)
        self.assertEqual(left[0], "<bb 1>:")
        self.assertIn("  g_1 = x(D);", left)
        self.assertIn('"x_9 <bb 7> &', "".join(left))

    def test_gimple_marks_a_remaining_branch(self) -> None:
        self.assertRegex(self.get_output("--gimple", "flag", *NO_THREADS, *COMPILE),
                         r"[|>] +if \(set_1 != 0\)")

    def test_drawing_shows_versions_taken_edges_and_loops(self) -> None:
        self.write_file("a.c", LOOP)
        self.get_output("--draw", "loop", "-o", "cfg.dot", "--plugin-arg", "growth=max", *COMPILE)
        before, after = (self.directory / "cfg.dot").read_text().split("subgraph cluster_after {")
        fills = [re.findall(r'if \(set\).*fillcolor="(#\w+)"', half) for half in (before, after)]
        self.assertEqual(len(fills[0]), 1)
        self.assertEqual(fills[1], fills[0] * 2)
        self.assertEqual((before.count("penwidth"), after.count("penwidth")), (0, 2))
        self.assertIn("subgraph cluster_before_", before)
        self.assertIn("subgraph cluster_after_", after)

    @unittest.skipUnless(shutil.which("dot"), "needs Graphviz")
    def test_special_characters_are_escaped(self) -> None:
        name = "it's \"<b>\" & \\N.c"
        self.write_file(name, FLAG)
        self.assertEqual(self.get_functions(GCC, "-O2", "-c", name)["flag"]["file"], name)
        self.get_output("--draw", "flag", "-o", "cfg.svg", GCC, "-O2", "-c", name)
        text = "".join(ElementTree.parse(self.directory / "cfg.svg").getroot().itertext())
        self.assertIn(f"{name}:7", text)

    @unittest.skipUnless(shutil.which("c++filt"), "needs c++filt")
    def test_templates(self) -> None:
        self.write_file("t.cc", TEMPLATE)
        command = (GCC, "-O2", "-c", "t.cc")
        name = "void pick<int, (char)34>(int)"
        self.assertGreater(self.get_functions(*command)[name]["plugin"]["size"], 0)
        self.assert_fails("names several functions", "--gimple", "pick", *command)
        self.get_output("--draw", name, "-o", "cfg.dot", *command)
        self.assertIn("pick&lt;int, (char)34&gt;", (self.directory / "cfg.dot").read_text())

    def test_saved_dumps(self) -> None:
        for name, dump, limit in (("old", "-details", 9), ("plain", "", 9), ("new", "-details", 0)):
            (self.directory / name).mkdir()
            subprocess.run([*COMPILE, "-o", f"{name}/a.o", f"-fplugin={PLUGIN}",
                            f"-fplugin-arg-jtplugin-dump=jtplugin{dump}",
                            f"-fplugin-arg-jtplugin-limit={limit}"], cwd=self.directory, check=True)
        self.assertIn("the same", self.get_output("--dumps", "old", "plain"))
        [(name, flag)] = self.get_functions("--dumps", "old", "new").items()
        self.assertEqual((name, flag["old"]["threads"], flag["new"]["threads"]), ("flag", 1, 0))
        self.assertRegex(self.get_output("--dumps", "old", "new"),
                         r"\n- a.c:7:\d+: if decided.*\n\+ a.c:7:\d+: if refused: thread limit")

    def test_errors_name_their_cause(self) -> None:
        self.write_file("broken.json", "[{")
        self.write_file("short.json", '[{"file": "a.c"}]')
        draw = ("-o", "cfg.dot", "--draw")
        for expected, *arguments in (
                ("is not JSON", "broken.json"),
                ("entry 1 of short.json needs", "short.json"),
                ("cannot read none.json", "none.json"),
                ("cannot find no-such-gcc", "no-such-gcc", "-O2", "a.c"),
                ("no plugin at none.so", "--plugin", "none.so", *COMPILE),
                ("-O1 or higher", GCC, "-c", "a.c"),
                ("wrote no dump", *COMPILE, "-fno-thread-jumps"),
                ("bad argument", "--plugin-arg", "growth=much", *COMPILE),
                ("similar names: flag", "--gimple", "flags", *COMPILE),
                ("made no thread in plain", *draw, "plain", *COMPILE),
                ("no thread in pass jtplugin99", "--pass", "jtplugin99", *draw, "flag", *COMPILE),
                ("flag has no thread 9; it has 1", "--thread", "9", *draw, "flag", *COMPILE),
                ("cannot draw an LTO link", "--thread", "1", *draw, "flag", GCC, "-O2", "-flto",
                 "-shared", "-fPIC", "a.c"),
                ("no compiler in the command 'env A=1'", "env", "A=1"),
                ("no jtplugin dump in a.c", "--dumps", "a.c", "a.c")):
            with self.subTest(expected):
                self.assert_fails(expected, *arguments)
        self.assert_fails("install graphviz", "--draw", "flag", "-o", "cfg.png", *COMPILE, PATH="")

    def test_runs_through_a_symlink(self) -> None:
        (self.directory / "link").symlink_to(SCRIPTS / "jtdiff")
        output = subprocess.check_output([self.directory / "link", "--help"], text=True)
        self.assertIn("usage: jtdiff", output)

    def test_needs_only_its_modules_and_the_standard_library(self) -> None:
        for path in (*SCRIPTS.glob("jtplugin/*.py"), *SCRIPTS.glob("jtplugin/jt*/*.py"),
                     SCRIPTS / "jtdiff", SCRIPTS / "jtmeasure", SCRIPTS / "bisect-threads"):
            copy = self.directory / path.relative_to(SCRIPTS)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy)
        for name in ("jtdiff", "jtmeasure", "bisect-threads"):
            subprocess.check_output([sys.executable, "-S", self.directory / name, "--help"])


if __name__ == "__main__":
    unittest.main()
