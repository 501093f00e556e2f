"""Runs a seeded sample of scripts/fuzz. See test_jtdiff for JTPLUGIN and GCC."""

import subprocess
import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

from test_jtdiff import GCC, PLUGIN, SCRIPTS

# Runs GCC, and miscompiles each build that loads the plugin.
FAULTY_COMPILER = """#!/bin/sh
case "$*" in
*-fplugin=*program.c*) sed 's/u32 h = 1;/u32 h = 2;/' program.c >faulty.c ;;
*) exec '{gcc}' "$@" ;;
esac
exec '{gcc}' -w faulty.c driver.o -lm -o threaded
"""
WARNING_COMPILER = """#!/bin/sh
case "$*" in *-fplugin=*) exec "{gcc}" -Wmissing-prototypes "$@" ;; esac
exec "{gcc}" "$@"
"""


class FuzzTest(unittest.TestCase):
    def setUp(self) -> None:
        self.directory = Path(self.enterContext(TemporaryDirectory()))

    def run_fuzz(self, *arguments: str, status: int = 0, kind: str = "generated") -> str:
        result = subprocess.run(
            [SCRIPTS / "fuzz", kind, "--gcc", GCC, "--plugin", PLUGIN, "--jobs", "2",
             "--output", self.directory, *arguments], capture_output=True, text=True, check=False)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def write_compiler(self, script: str) -> str:
        compiler = self.directory / "faulty-gcc"
        compiler.write_text(script.format(gcc=GCC))
        compiler.chmod(0o755)
        return str(compiler)

    def test_sample_passes(self) -> None:
        self.assertIn("20 passed, 0 failed", self.run_fuzz("--count", "20"))

    def test_sample_has_no_new_warning(self) -> None:
        self.assertRegex(self.run_fuzz("--count", "25", kind="warnings"), r"2\d passed, 0 failed")

    def test_new_warning_fails(self) -> None:
        output = self.run_fuzz("--count", "1", "--gcc", self.write_compiler(WARNING_COMPILER),
                               kind="warnings", status=1)
        self.assertIn("warnings-1: new [-Wmissing-prototypes]", output)

    def test_sample_has_no_undefined_behaviour(self) -> None:
        self.assertIn("2 passed, 0 failed", self.run_fuzz("--count", "2", "--sanitize"))

    def test_seed_determines_a_complete_program(self) -> None:
        source = self.run_fuzz("--seed", "3", "--print")
        self.assertEqual(source, self.run_fuzz("--seed", "3", "--print"))
        subprocess.run([GCC, "-w", "-xc", "-", "-lm", "-o", self.directory / "program"],
                       input=source, text=True, check=True)

    def test_wrong_code_is_saved_with_its_commands(self) -> None:
        output = self.run_fuzz("--seed", "4", "--count", "1",
                               "--gcc", self.write_compiler(FAULTY_COMPILER), status=1)
        self.assertIn("generated-4: the output differs", output)
        reference, stock, threaded = subprocess.check_output(
            ["sh", "commands.sh"], cwd=self.directory / "generated-4", text=True).split()
        self.assertEqual(reference, stock)
        self.assertNotEqual(reference, threaded)

    def test_sanitize_excludes_reduce(self) -> None:
        self.assertIn("excludes --reduce", self.run_fuzz("--sanitize", "--reduce", status=2))


if __name__ == "__main__":
    unittest.main()
