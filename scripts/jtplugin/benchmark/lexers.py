"""Generated keyword lexers: `switch (state)` in a loop, timed against the same with gotos."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from .build import DRIVER_VERSION, Workload
from .inputs import WORKLOADS
from .report import Report
from .timing import Layouts, compare_times, link_at_offsets
from .toolchain import PEER, Toolchain, Unit

KEYWORDS = """if else while return for int char void struct switch case break const static sizeof
    unsigned continue default do double enum extern float goto inline long register restrict short
    signed typedef union volatile auto class template namespace public private virtual""".split()
SIZES = ("4", "12", "40")  # numbers of keywords
# A branch predictor learns the short text, which leaves the cost of the dispatch; on the long one
# every form also mispredicts about once a word.
TEXT_WORDS = {"short text": 250, "long text": 200_000}
WORDS_PER_RUN = 4_000_000
# Clang's threader for state machines is off by default.
PEER_FLAGS = ("-mllvm", "-enable-dfa-jump-thread")

PROLOGUE = """unsigned long lex(const unsigned char *p, const unsigned char *end) {
  unsigned long sum = 0;
  int c;"""


def generate_states(words: Sequence[str], enter: Callable[[int], str]) -> Iterator[tuple[int, str]]:
    """Yield each trie state's number and code. ENTER returns a transition to a state."""
    prefixes = sorted({word[:length] for word in words for length in range(len(word) + 1)})
    for state, prefix in enumerate(prefixes):
        tests = "".join(f"if (c == '{longer[-1]}') {enter(target)} else "
                        for target, longer in enumerate(prefixes)
                        if longer and longer[:-1] == prefix)
        accept = f"sum = sum * 3 + {words.index(prefix) + 1}; " if prefix in words else ""
        yield state, f"{tests}{{ {accept}{enter(0)} }}"


def generate_switch_form(words: Sequence[str]) -> list[str]:
    return [PROLOGUE, "  int state = 0;", "  while (p < end) {", "    c = *p++;",
            "    switch (state) {",
            *(f"    case {state}: {code} break;"
              for state, code in generate_states(words, "state = {};".format)),
            "    }", "  }", "  return sum;", "}"]


def generate_goto_form(words: Sequence[str]) -> list[str]:
    return [PROLOGUE, *(f"s{state}: if (p >= end) return sum; c = *p++; {code}"
                        for state, code in generate_states(words, "goto s{};".format)), "}"]


def build_lexers(tools: Toolchain, keyword_count: int, word_count: int) -> dict[str, Layouts]:
    words = KEYWORDS[:keyword_count]
    text = "".join(f"{word} " for word in Random(1).choices(words, k=word_count))
    driver = tools.compile_unit(Unit("lexers/driver", WORKLOADS / "lexer.c", (), DRIVER_VERSION),
                                "driver")
    switch = tools.create_unit(f"lexers/switch-{keyword_count}.c", generate_switch_form(words))
    goto = tools.create_unit(f"lexers/goto-{keyword_count}.c", generate_goto_form(words))
    lexers = {name: tools.compile_unit(switch, name) for name in tools.get_threaded_variants()}
    if tools.peer:
        lexers[PEER] = tools.compile_unit(switch, PEER)
    lexers["goto"] = tools.compile_unit(goto, "stock")
    return {form: [Workload(executable, [str(WORDS_PER_RUN // word_count)], text.encode())
                   for executable in link_at_offsets(tools, "lexer", [lexer.output, driver.output])]
            for form, lexer in lexers.items()}


def time_lexers(tools: Toolchain, names: Sequence[str], run_count: int) -> Report:
    groups = {f"{name} words, {text}": build_lexers(tools, int(name), word_count)
              for text, word_count in TEXT_WORDS.items() for name in names}
    return compare_times(groups, [("goto", "stock"), (PEER, "stock"), ("plugin", "stock"),
                                  ("plugin", "goto")], run_count)
