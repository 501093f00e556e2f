"""Runs jtmeasure as a user does. See test_jtdiff for JTPLUGIN and GCC."""

import base64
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
from urllib.parse import unquote
from xml.etree import ElementTree

from test_jtdiff import GCC, PLUGIN, SCRIPTS

sys.path.insert(0, str(SCRIPTS))

from jtplugin.jtmeasure import comparison, function_list, workload
from jtplugin.profiles import Location

CAN_MEASURE = bool(shutil.which("valgrind")) and subprocess.check_output(
    [GCC, "-dumpmachine"], text=True).startswith(os.uname().machine)
CHROMIUM = shutil.which("chromium")

MARKUP = '</td><script>document.title="x"</script><b id="injected">&amp;'
# Only the plugin threads this switch, because the state is in memory.
SCANNER = f"""int state; [[gnu::noinline]] int scan(const char *text) {{
    int count = 0;
    for (; *text; text++)
        switch (state) {{ // {MARKUP}
        case 0: if (*text == '"') state = 1; else if (*text == '#') state = 3; break;
        case 1: if (*text == '"') state = 0, count++; else if (*text == '%') state = 2; break;
        case 2: state = 1; count += 2; break;
        case 3: if (*text == ';') state = 0; break;
        }}
    return count;
}}
"""
MAIN = """int scan(const char *), printf(const char *, ...);
char text[] = "key \\"a %b value\\" # a comment; key \\"another value\\"";
int main(void) {
    int total = 0;
    for (int i = 0; i < 300; i++) text[0] = 'a' + i % 7, total += scan(text);
    printf("%d\\n", total);
}
"""
# With limit=1 for each file, the plugin loses the threads that stock GCC makes here.
FLAGS = """volatile int sink;
#define TEST(bit) { int set = 0; if (i & bit) sink = bit, set = 1; sink = 0; if (set) sink = i; }
[[gnu::constructor]] void flags(void) {
    for (int i = 0; i < 500; i++) { TEST(1) TEST(2) TEST(4) TEST(8) }
}
"""
MAKEFILE = "program: main.o scan.o flags.o\n\t$(CC) -s $^ -o $@\nCFLAGS = -O2\n"
CMAKE_LISTS = """cmake_minimum_required(VERSION 4.4)
project(scanner CXX)
add_executable(program main.cc scan.cc)
target_compile_options(program PRIVATE -O2 -flto)
"""
COMPILE = (GCC, "-O2", "main.c", "scan.c", "-o", "program")


class Project:
    def __init__(self, directory: str) -> None:
        self.directory = Path(directory, "project")
        self.directory.mkdir()
        self.write_files({"scan.c": SCANNER, "main.c": MAIN, "flags.c": FLAGS,
                          "Makefile": MAKEFILE})

    def write_files(self, texts: dict[str, str]) -> None:
        for name, text in texts.items():
            (self.directory / name).parent.mkdir(exist_ok=True)
            (self.directory / name).write_text(text)

    def read_files(self) -> dict[Path, tuple[int, bytes]]:
        return {path: (path.stat().st_mtime_ns, path.read_bytes())
                for path in self.directory.rglob("*") if path.is_file()}

    def run_jtmeasure(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [sys.executable, SCRIPTS / "jtmeasure", "--plugin", PLUGIN, "--gcc", GCC, "--runs", "2",
             "--run", "./program", *arguments],
            cwd=self.directory, capture_output=True, text=True, check=False)

    def measure_json(self, *arguments: str | Path) -> Any:
        result = self.run_jtmeasure("--json", *arguments)
        if result.returncode:
            raise AssertionError(result.stderr + result.stdout[-2000:])
        return json.loads(result.stdout)


@unittest.skipUnless(CAN_MEASURE, "needs valgrind and a native compiler")
class MakeProjectTest(unittest.TestCase):
    """Checks the results of one measurement of a project that is already built."""
    project: Project
    files_before: dict[Path, tuple[int, bytes]]
    data: Any
    html: Path
    list_file: Path

    @classmethod
    def setUpClass(cls) -> None:
        directory = cls.enterClassContext(TemporaryDirectory())
        cls.project = Project(directory)
        cls.html, cls.list_file = Path(directory, "report.html"), Path(directory, "functions")
        subprocess.run(["make", "-s", f"CC={GCC}"], cwd=cls.project.directory, check=True)
        cls.files_before = cls.project.read_files()
        cls.data = cls.project.measure_json(
            "--build", f"make -C {cls.project.directory} # {MARKUP}", "--run",
            "./program >result", "--compare", "result", "--html", cls.html,
            "--write-list", cls.list_file, "--plugin-arg", "limit=1")

    def test_project_is_unchanged(self) -> None:
        self.assertEqual(self.project.read_files(), self.files_before)

    def test_gain_is_attributed_to_its_function_and_thread(self) -> None:
        stock, plugin = (self.data["builds"][name] for name in ("stock", "plugin"))
        scan, flags = [each for each in self.data["functions"] if each["changed"]]
        self.assertEqual((scan["name"], scan["threads"][0]["position"]), ("scan", "scan.c:4:9"))
        self.assertLess(plugin["branches"], stock["branches"])
        self.assertEqual(plugin["branches"] - stock["branches"],
                         sum(each["plugin"]["branches"] - each["stock"]["branches"]
                             for each in (scan, flags)))
        self.assertEqual(len(plugin["seconds"]), 2)
        self.assertEqual([self.data[key] for key in ("version", "outputs_agree", "compared_bytes")],
                         [1, True, len("1200\n")])

    def test_list_keeps_the_gain_and_drops_the_loss(self) -> None:
        counts = {name: each["instructions"] for name, each in self.data["builds"].items()}
        self.assertLess(counts["list"], min(counts["stock"], counts["plugin"]))
        self.assertRegex(self.list_file.read_text(),
                         r"\Ajtplugin-functions 1\n(#.*\n)*stock flags\n\Z")

    @unittest.skipUnless(shutil.which("dot"), "needs Graphviz")
    def test_picture_shows_the_decided_switch(self) -> None:
        picture, _ = re.findall(r'base64,([^"]*)', self.html.read_text())
        svg = ElementTree.fromstring(base64.b64decode(picture))
        self.assertIn("switch (state) { // </td><script>", "".join(svg.itertext()))
        self.assertIn("line-through", [each.get("text-decoration") for each in svg.iter()])

    @unittest.skipUnless(CHROMIUM and shutil.which("dot"), "needs Chromium and Graphviz")
    def test_report_in_chromium(self) -> None:
        # The report allows no script, so a page around it inspects it.
        page = self.html.with_name("inspect.html")
        page.write_text("""<iframe src="report.html"></iframe><pre></pre><script>
            onload = () => { const report = frames[0].document;
              document.querySelector("pre").textContent = encodeURIComponent(JSON.stringify({
                text: report.body.innerText,
                injected: report.querySelectorAll("script, #injected").length,
                images: [...report.images].map(each => each.naturalWidth > 0),
                targets: [...report.links].map(each =>
                  report.querySelector(each.hash + " h3").textContent)})); }</script>""")
        dom = subprocess.run(
            [str(CHROMIUM), "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
             "--disable-background-networking", "--disable-component-update", "--disable-sync",
             "--allow-file-access-from-files", f"--user-data-dir={page.with_name('chromium')}",
             *["--no-sandbox"] * (os.geteuid() == 0), "--dump-dom", page.as_uri()],
            capture_output=True, text=True, check=True, timeout=120).stdout
        report = json.loads(unquote(re.findall(r"<pre>(.*?)</pre>", dom)[0]))
        self.assertEqual((report["injected"], report["images"], report["targets"]),
                         (0, [True, True], ["scan", "flags"]))
        self.assertEqual(report["text"].count(MARKUP), 2)  # the build command and the source line
        self.assertIn(f"{self.data['builds']['plugin']['instructions']:,}", report["text"])


@unittest.skipUnless(CAN_MEASURE, "needs valgrind and a native compiler")
class CommandTest(unittest.TestCase):
    def setUp(self) -> None:
        self.project = Project(self.enterContext(TemporaryDirectory(prefix="with space ")))

    @unittest.skipUnless(shutil.which("cmake"), "needs CMake")
    def test_cmake_with_lto_ignores_the_configured_directory(self) -> None:
        self.project.write_files({
            "CMakeLists.txt": CMAKE_LISTS, "scan.cc": SCANNER,
            "main.cc": MAIN.replace(", printf", ';\nextern "C" int printf'),
            "build/CMakeCache.txt": "CMAKE_CACHEFILE_DIR:INTERNAL=/elsewhere\n"})
        data = self.project.measure_json("--build", "cmake -B build && cmake --build build",
                                         "--run", "build/program")
        scan = data["functions"][0]
        self.assertEqual(scan["name"], "scan(char const*)")
        self.assertLess(scan["plugin"]["branches"], scan["stock"]["branches"])
        self.assertNotEqual(scan["threads"][0]["pass"], "jtplugin1")

    def test_profile_feedback_reaches_the_plugin(self) -> None:
        data = self.project.measure_json("--profile-use", *COMPILE, "-fprofile-use=absent")
        [scan] = [each for each in data["functions"] if each["name"] == "scan"]
        # Without a profile, GCC estimates fewer than 10 iterations; the text has 48 characters.
        self.assertGreater(sum(float(re.findall(r"saves (\S+)", each["text"])[0])
                               for each in scan["threads"]), 30)

    def test_different_output_fails_and_writes_no_list(self) -> None:
        # The marker of the plugin makes the two outputs differ. The process ID varies by run.
        result = self.project.run_jtmeasure(
            "--run", "./program; echo pid $$; exec grep -c 'jtplugin .*: ran' program marker",
            "--build", f"{shlex.join(COMPILE)}; echo 'jtplugin : ran' >marker",
            "--ignore-output", r"pid \d+", "--write-list", "list")
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn(r"standard output, line 3: 'program:1\n' instead of 'program:0\n'",
                      result.stdout)
        self.assertRegex(result.stdout, r"  scan\n +scan.c:4:9: switch decided")
        self.assertFalse((self.project.directory / "list").exists())

    def test_errors_name_their_cause(self) -> None:
        self.project.write_files({"build/CMakeCache.txt": ""})
        for expected, *arguments in (
                ("give either --build or a compile command",),
                ("cannot write the file none/a.html", "--html", "none/a.html", *COMPILE),
                ("bad argument", "--plugin-arg", "growth=much", *COMPILE),
                ("without the configured build directory build", "--build", "cd build"),
                ("ran no GCC from PATH", "--build", "true"),
                ("--profile-use records one", *COMPILE, "-fprofile-use"),
                ("./absent: not found", "--run", "./absent", *COMPILE),
                ("--compare absent", "--compare", "absent", *COMPILE),
                ("needs -O1 or higher", *COMPILE, "-O0"),
                ("wrote no profile", "--profile-use", "--train", "true", *COMPILE),
                ("executed no function that the build compiled", "--run", "true", *COMPILE),
                ("two runs of the stock build differ", "--run", "echo $$; exec ./program",
                 *COMPILE)):
            with self.subTest(expected):
                result = self.project.run_jtmeasure(*arguments)
                self.assertEqual(result.returncode, 2, result.stderr)
                self.assertIn(expected, result.stderr)


class FunctionListTest(unittest.TestCase):
    def search_list(self, counts: list[int], stock: int, plugin: int, noise: int = 0) -> Any:
        """Return the selected entries, if the builds of the lists execute COUNTS in turn."""
        remaining = iter(counts)
        attempts = function_list.search_list({"a": {"f": "stock"}, "b": {"g": "stock"}}, stock,
                                             plugin, noise, lambda _: next(remaining))
        self.assertEqual([each.instructions for each in attempts], counts)
        return attempts[-1].entries

    def test_candidate_must_beat_both_builds(self) -> None:
        self.assertEqual(self.search_list([95, 89], stock=100, plugin=90), {"g": "stock"})

    def test_fallback_reproduces_the_better_build(self) -> None:
        self.assertEqual(self.search_list([95, 91, 90], stock=90, plugin=100), {"*": "stock"})
        self.assertEqual(self.search_list([89, 88, 90], stock=100, plugin=90, noise=5), {})

    def test_candidates_omit_noise_and_system_libraries(self) -> None:
        functions = [
            comparison.Function({"stock": {"instructions": 50}, "plugin": {"instructions": count}},
                                symbol, noise)
            for symbol, count, noise in (("loss", 60, 0), ("gain", 40, 0), ("noisy", 60, 10),
                                         ("malloc", 60, 0))]
        candidates = function_list.list_candidates(functions, {"loss", "gain", "noisy"}, "high")
        self.assertEqual([*candidates.values()],
                         [{"loss": "stock"}, {"gain": "high", "*": "stock"}])

    def test_constructor_alias_is_listed_by_its_body(self) -> None:
        location = workload.resolve_alias(Location("_ZN1AC1Ev", "a.cc", 1), {"_ZN1AC2Ev"})
        self.assertEqual(location.function, "_ZN1AC2Ev")


if __name__ == "__main__":
    unittest.main()
