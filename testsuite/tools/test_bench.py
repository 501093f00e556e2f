"""Tests the parts of scripts/bench that download nothing. See test_jtdiff for JTPLUGIN and GCC."""

import json
import shutil
import subprocess
import sys
import unittest
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from test_jtdiff import GCC, PLUGIN, SCRIPTS

sys.path.insert(0, str(SCRIPTS))

from jtplugin import paired_runs, profiles, stock_threads
from jtplugin.benchmark import cli, fitting, hotspots, residual, shapes, time_report, timing
from jtplugin.cache import Cache
from jtplugin.diagnostics import parse_threads
from jtplugin.paired_runs import estimate_geomean, format_estimate


class TimeReportTest(unittest.TestCase):
    def test_sums_two_reports(self) -> None:
        text = " jtplugin        :  31.00 (  2%)   310k (  1%)\n TOTAL  :1546.02     58M\n"
        self.assertAlmostEqual(time_report.parse_row_seconds(2 * text, "jtplugin"), 0.062)

    def test_omitted_row_is_zero(self) -> None:
        text = " TOTAL  :  15.02     58M\n"
        self.assertEqual(time_report.parse_row_seconds(text, "jtplugin"), 0)


class StatisticsTest(unittest.TestCase):
    def test_t_quantiles(self) -> None:
        for degrees_of_freedom, expected in {1: 12.706, 2: 4.303, 15: 2.131, 1000: 1.962}.items():
            self.assertAlmostEqual(paired_runs.compute_t_quantile(degrees_of_freedom), expected,
                                   delta=0.01)

    def test_confidence_interval(self) -> None:
        # The logarithms have the standard error ln(2) / sqrt(3), and 2^(4.303 / sqrt(3)) = 5.595.
        self.assertEqual(format_estimate(estimate_geomean([0.25, 0.5, 1])),
                         "0.500 (0.089-2.797)")

    def test_single_ratio_has_no_interval(self) -> None:
        self.assertEqual(format_estimate(estimate_geomean([0.9])), "0.900")

    def test_overall_mean_has_one_sample_per_run(self) -> None:
        estimates = timing.estimate_ratios({"a": [2, 8], "b": [2, 0.5]})
        self.assertEqual(format_estimate(estimates["geomean"]), "2.000 (2.000-2.000)")


class ProfileTest(unittest.TestCase):
    def test_counts_only_selected_functions(self) -> None:
        text = ("events: Ir Bc Bcm Bi Bim\nfl=/src/a.c\nfn=f\n7 100 20 3 4 1\nfn=main\n"
                "9 5 5 5 5 5\nfl=./libc.c\nfn=f\n7 6 6 6 6 6\n")
        location = profiles.Location("f", "/src/a.c", 7)
        self.assertEqual(profiles.parse_profile(text, lambda *key: key == ("f", "/src/a.c")), {
            "instructions": {location: 100}, "branches": {location: 24},
            "mispredictions": {location: 4}})

    def test_thread_belongs_to_each_function_that_executes_its_line(self) -> None:
        threads = parse_threads(2 * "/src/a.h:7:3: optimized: jtplugin: thread 1: if decided\n"
                                + "/src/a.h:9:3: optimized: jtplugin: thread 2: switch decided\n")
        locations = [profiles.Location(function, "/src/a.h", line)
                     for function, line in (("f.part.0", 7), ("g", 7), ("h", 8))]
        self.assertEqual(hotspots.assign_threads(threads, locations),
                         {"f": ["a.h:7:3: if decided"], "g": ["a.h:7:3: if decided"]})


class FittingTest(unittest.TestCase):
    BEFORE = fitting.Counts(Counter(scan=900, emit=100), 1000)

    def test_one_function_counts_for_at_most_its_limit(self) -> None:
        after = fitting.Counts(Counter(scan=800, emit=105), 1000)
        row = fitting.score_change([self.BEFORE], [after])
        self.assertAlmostEqual(row["instructions"] or 0, -0.095)
        self.assertAlmostEqual(row["score"] or 0, 0.005 - fitting.MAX_FUNCTION_CHANGE)

    def test_growth_raises_the_score(self) -> None:
        row = fitting.score_change([self.BEFORE], [fitting.Counts(self.BEFORE.instructions, 1040)])
        self.assertAlmostEqual(row["score"] or 0, 0.04 * fitting.TEXT_WEIGHT, places=3)


class ResidualTest(unittest.TestCase):
    PREVIOUS_DUMP = """
  <bb 2> [local count: 10]:
  [a.c:1:5 discrim 1] if (a_1 != 0)
    goto <bb 3>; [50.00%]

  <bb 3> :
  [a.c:2:1] g ();
  goto <bb 4>; [100.00%]

  <bb 4> :
  [a.c:3:7] x_2 = [a.c:3:9] *p_3;
  switch (x_2) <default: <L0> [50.00%], case 1: <L1> [50.00%]>

  <bb 5> :
  [a.c:4:2] goto target_4;
"""
    PATH = "jump thread: (9, 2) incoming edge;  (2, 4) {};  (4, 5) normal; \n"

    def parse(self, pass_name: str, dump: str) -> list[str]:
        return list(stock_threads.parse_threaded_branches(pass_name, dump, self.PREVIOUS_DUMP))

    def test_branch_positions(self) -> None:
        self.assertEqual(stock_threads.parse_branches(self.PREVIOUS_DUMP),
                         {"2": "a.c:1:5", "4": "a.c:3:7", "5": "a.c:4:2"})

    def test_decided_branches_depend_on_the_pass(self) -> None:
        dump = f"[1] Registering {self.PATH}"
        self.assertEqual(self.parse("thread1", dump.format("normal")), ["a.c:3:7"])
        self.assertEqual(self.parse("dom2", dump.format("normal")), ["a.c:1:5", "a.c:3:7"])
        self.assertEqual(self.parse("dom2", dump.format("joiner")), ["a.c:3:7"])

    def test_cancelled_thread(self) -> None:
        dump = f"[1] Registering {self.PATH}Cancelling {self.PATH}".format("joiner", "normal")
        self.assertEqual(self.parse("dom2", dump), [])

    def test_split_loop_header(self) -> None:
        dump = "[1] Registering jump thread: (2, 7) incoming edge;  (7, 5) nocopy; \n"
        self.assertEqual(self.parse("thread1", dump), [stock_threads.UNKNOWN_POSITION])
        self.assertEqual(self.parse("thread1", ";; 8 succs { 7 }\n;; 4 succs { 8 }\n" + dump),
                         ["a.c:3:7"])

    def test_line_counts_once_in_a_cause(self) -> None:
        branches = [residual.ResidualBranch("p", position, "dom2", ["not found"], 2, 50, 25, 100)
                    for position in ("a.c:1:5", "a.c:1:20")]
        self.assertEqual(residual.group_by_cause(branches, program_count=2), {
            "dom2: not found": {"threads": 4, "lines": 1, "executed": 0.25, "removed": 0.125}})

    def test_dumps_of_gcc(self) -> None:
        with TemporaryDirectory() as directory:
            Path(directory, "a.c").write_text(
                "void g(int);\nvoid f(int a) {\n  if (a) g(1);\n  g(2);\n  if (a) g(3);\n}\n")
            command = [GCC, "-O2"]
            passes = stock_threads.list_passes(command)
            flags = stock_threads.format_dump_flags(passes)
            subprocess.run([*command, *flags, "-c", "a.c"], cwd=directory, check=True)
            threads = stock_threads.read_stock_threads(Path(directory), passes)
            self.assertEqual({position for _, position in threads}, {"a.c:5:6"})


class OptionsTest(unittest.TestCase):
    def test_variant_none_is_built_only_where_needed(self) -> None:
        self.assertEqual(cli.parse_arguments([]).variants, "stock,plugin")
        for arguments in (["harm"], ["--chart", "chart.svg"]):
            self.assertEqual(cli.parse_arguments(arguments).variants, "none,stock,plugin")

    def test_entry_is_refreshed_once_per_run(self) -> None:
        calls: list[Path] = []
        with TemporaryDirectory() as directory:
            for cache in 2 * [Cache(Path(directory)), Cache(Path(directory))]:
                cache.get_entry("entry", "key", calls.append, refresh=True)
        self.assertEqual(len(calls), 2)


@unittest.skipUnless(shutil.which("time") and shutil.which("gcc"), "needs GNU time and gcc")
class BenchTest(unittest.TestCase):
    def setUp(self) -> None:
        directory = TemporaryDirectory(prefix="bench cache ")
        self.addCleanup(directory.cleanup)
        self.cache = Path(directory.name)
        self.options = ["--gcc", GCC, "--plugin", PLUGIN, "--cache", directory.name]

    def run_bench(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([sys.executable, "-B", SCRIPTS / "bench", *self.options, *arguments],
                              capture_output=True, text=True, check=False)

    def test_second_run_is_cached(self) -> None:
        first, second = (self.run_bench("interfaces", "tiny", "--json") for _ in range(2))
        self.assertEqual(first.returncode, 0, first.stderr)
        self.assertIsNotNone(json.loads(first.stdout)["tiny"]["seconds plugin/stock"])
        self.assertEqual(first.stdout, second.stdout)

    def test_compiler_that_ignores_the_preloaded_clock(self) -> None:
        wrapper = self.cache / "gcc"
        wrapper.write_text('#!/bin/sh\necho " TOTAL : 0.00" >&2\n'
                           f'exec "{GCC}" "$@" -fno-time-report\n')
        wrapper.chmod(0o755)
        result = self.run_bench("interfaces", "tiny", "--gcc", str(wrapper))
        self.assertEqual(result.returncode, 2)
        self.assertIn("does not use the preloaded clock", result.stderr)

    @unittest.skipUnless(all(map(shutil.which, ("re2c", "ragel", "valgrind"))),
                         "needs re2c, ragel and valgrind")
    def test_generated_lexers(self) -> None:
        result = self.run_bench("generated-lexers", "40", "--json")
        self.assertEqual(result.returncode, 0, result.stderr)
        for name in ("re2c 40", "ragel 40"):
            self.assertGreater(json.loads(result.stdout)[name]["instructions stock/goto"], 1)

    def test_conflicting_options(self) -> None:
        result = self.run_bench("--peer", "clang", "--profile-use")
        self.assertEqual(result.returncode, 2)
        self.assertIn("--peer and --profile-use cannot be combined", result.stderr)

    def test_unknown_case(self) -> None:
        result = self.run_bench("interfaces", "cobol")
        self.assertEqual(result.returncode, 2)
        self.assertIn("unknown case or program 'cobol'", result.stderr)

    def test_arena_size_grows_with_the_function(self) -> None:
        tools = cli.create_toolchain(cli.parse_arguments(self.options))

        def measure_arena_kb(variant: str, n: int) -> float | None:
            unit = shapes.generate_unit(tools, "errflat", n)
            return shapes.read_arena_kb(tools.compile_unit(unit, variant, ["-fdump-statistics"]))

        small, large = measure_arena_kb("plugin", 4), measure_arena_kb("plugin", 40)
        assert small and large
        self.assertGreater(large, small)
        self.assertIsNone(measure_arena_kb("stock", 4))
