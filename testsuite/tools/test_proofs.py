"""Runs check-proofs as a user does. See test_jtdiff for JTPLUGIN and GCC."""

import json
import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

from test_jtdiff import GCC, PLUGIN, SCRIPTS

USER_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "jtplugin"
Z3 = shutil.which(USER_CACHE / "z3/bin/z3") or shutil.which("z3") or ""

# A compiler whose exports no longer justify the plan: a regular expression is replaced in them.
FAULTY_COMPILER = """#!{python}
import pathlib, re, subprocess, sys
status = subprocess.call([{gcc!r}, *sys.argv[1:]])
for argument in sys.argv:
    if "proof-dir=" in argument:
        for path in pathlib.Path(argument.partition("=")[2]).glob("*.json"):
            path.write_text(re.sub({pattern!r}, {replacement!r}, path.read_text()))
sys.exit(status)
"""

PRELUDE = "void a(void), b(void), c(void);\n"
RANGE = "void f(int x) { if (x > 77) a(); c(); if (x > 50) b(); }"
FLOAT = "void f(double x) { if (x > 2) a(); c(); if (x > 1) b(); }"
TABLE = """static const char table[8] = {1, 1, 1, 1, 0x41, 0x42, 0x43, 0x44};
void f(unsigned i) { i &= 7; if (i > 3) a(); c(); if (table[i] > 9) b(); }"""
MEMORY = """void f(int *p, float *q, int x) {
    if (x) *p = 77; else c();
    *q = 1;
    if (*p == 77) b();
}"""
OVERFLOW = """void f(int x, int y) { if (x >= y) a(); c(); if (x + 2 > y) b(); }"""
MACHINE = """int get(void);
void f(void) {
    for (int state = 0;;)
        switch (state) {
        case 0: if (get()) state = 1; break;
        case 1: a(); state = get() ? 77 : 0; break;
        case 77: b(); if (get()) return; state = 1; break;
        }
}"""
LOOP = """void f(int x, int n) {
    if (x > 77) a();
    do c(); while (--n);
    if (x > 50) b();
}"""
OPERAND = """void f(int x, int y) { if (x > 77) a(); c(); if ((x > 50) & (y > 3)) b(); }"""
CONST_CALL = """int g(int) __attribute__((const));
void f(int x) { if (g(x) > 77) a(); c(); if (g(x) > 50) b(); }"""
LITERALS = """const char *find(void);
void f(int x) {
    const char *message = "failed";
    if (x) message = find();
    c();
    if (message == "passed") b();
}"""
SAMPLES = [RANGE, FLOAT, TABLE, MEMORY, OVERFLOW, MACHINE, LOOP, OPERAND, CONST_CALL, LITERALS]
LOWER_77 = ('"0x4d"', '"0x7"')


@unittest.skipUnless(Z3, "Z3 is not installed")
class ProofTest(unittest.TestCase):
    def setUp(self) -> None:
        self.directory = Path(self.enterContext(TemporaryDirectory()))

    def run_tool(self, *arguments: str, status: int = 0) -> str:
        result = subprocess.run(
            [sys.executable, SCRIPTS / "check-proofs", "--plugin", PLUGIN,
             "--plugin-arg", "growth=max", "--timeout", "20000", *arguments],
            cwd=self.directory, capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def validate_source(self, source: str, *options: str, fault: tuple[str, str] | None = None,
                        status: int = 0) -> str:
        (self.directory / "a.c").write_text(PRELUDE + source)
        compiler = Path(GCC)
        if fault:
            compiler = self.directory / "faulty-gcc"
            compiler.write_text(FAULTY_COMPILER.format(python=sys.executable, gcc=GCC,
                                                       pattern=fault[0], replacement=fault[1]))
            compiler.chmod(0o755)
        return self.run_tool(*options, str(compiler), "-O2", "-c", "a.c", status=status)

    def test_samples_are_proved(self) -> None:
        entries = []
        for index, source in enumerate(SAMPLES):
            (self.directory / f"s{index}.c").write_text(PRELUDE + source)
            entries.append({"directory": ".", "arguments": [GCC, "-O2", "-c", f"s{index}.c"]})
        (self.directory / "compile_commands.json").write_text(json.dumps(entries))
        output = self.run_tool("compile_commands.json", "--verbose")
        self.assertIn(" 0 refuted, 0 unknown", output)
        self.assertIn("trusts alias oracle: *p", output)
        self.assertIn("trusts no undefined behavior", output)
        for index in range(len(SAMPLES)):
            self.assertRegex(output, rf"s{index}\.c:\d+: f, .*: proved")

    def test_counterexample_names_the_parameter(self) -> None:
        output = self.validate_source(RANGE, fault=LOWER_77, status=1)
        self.assertRegex(output, r"a\.c:2: f, .*: refuted\n +x_\d+\(D\) = \d+\n")
        self.assertRegex(output, r"\d+ passed, [1-9]\d* failed\n")

    def test_wrong_plans_are_refuted(self) -> None:
        for source, fault in [
                (FLOAT, ("0000000000000040|4000000000000000", "0000000000000000")),
                (TABLE, ("41424344", "41024344")),
                (MEMORY, (r'"disjoint":(\[[^]]*]),"restrict":\[],"clobbers":\[[^]]*]',
                          r'"disjoint":[],"restrict":[],"clobbers":\1')),
                (OVERFLOW, (',"has_undefined_overflow":1|,"range":{[^}]*}', "")),
                (MACHINE, (r'("low":\["integer",\d+,)"0x4d"', r'\1"0x4e"')),
                (LOOP, LOWER_77), (OPERAND, LOWER_77)]:
            with self.subTest(source=source):
                self.assertIn(": refuted", self.validate_source(source, fault=fault, status=1))

    def test_model_of_an_uninterpreted_function_is_unknown(self) -> None:
        self.assertIn("unknown (the operation g is not interpreted)",
                      self.validate_source(CONST_CALL, fault=LOWER_77))

    def test_kept_obligations_are_unsatisfiable(self) -> None:
        self.validate_source(TABLE, "--keep", "kept")
        paths = list(self.directory.glob("kept/*/*.smt2"))
        self.assertTrue(paths)
        for path in paths:
            self.assertEqual(set(subprocess.check_output([Z3, path], text=True).split()), {"unsat"})

    def test_invalid_input_is_an_error(self) -> None:
        self.assertIn("unknown program", self.run_tool("--gcc", GCC, "corpus", "none", status=2))
        self.assertIn("compiling a.c failed", self.validate_source("int", status=2))


class ExportTest(unittest.TestCase):
    def compile_sample(self, *flags: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([GCC, "-O2", f"-fplugin={PLUGIN}", *flags, "-S", "-o-", "-xc", "-"],
                              input=PRELUDE + MEMORY, capture_output=True, text=True, check=False)

    def test_export_does_not_change_the_code(self) -> None:
        with TemporaryDirectory() as directory:
            exported = self.compile_sample(f"-fplugin-arg-jtplugin-proof-dir={directory}")
            self.assertTrue(os.listdir(directory))
        self.assertEqual(exported.stdout, self.compile_sample().stdout)

    def test_missing_directory_is_an_error(self) -> None:
        with TemporaryDirectory() as directory:
            result = self.compile_sample(f"-fplugin-arg-jtplugin-proof-dir={directory}/missing")
        self.assertIn("cannot write", result.stderr)
        self.assertNotEqual(result.returncode, 0)
