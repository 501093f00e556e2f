"""Writes terms as SMT-LIB, and checks their satisfiability."""

import time
from collections.abc import Iterable, Iterator
from itertools import combinations, groupby

from .local_search import LocalSearch
from .memory import MEMORY_STATE, Memory
from .solver import Solver, parse_bit_vectors
from .terms import Term, format_application, format_constant


def format_sort(width: int) -> str:
    return f"(_ BitVec {width})" if width else "Bool"


def format_name(term: Term) -> str:
    if term.is_constant:
        return format_constant(term)
    if term.operator == "variable":
        return f"{term.data.name}.{term.data.generation}"
    return f"object{term.data}" if term.operator == "object" else f"t{term.index}"


class Script:
    """Generates commands, and declares each symbol once."""

    def __init__(self, memory: Memory) -> None:
        self.memory, self.function = memory, memory.function
        self.declared: set[str] = set()
        self.pointer_sort = format_sort(self.function.pointer_width)

    def format_pointer(self, value: int) -> str:
        return format_constant(self.memory.terms.build_constant(value, self.function.pointer_width))

    def declare_symbol(self, name: str, parameters: Iterable[str], width: int) -> Iterator[str]:
        if name not in self.declared:
            self.declared.add(name)
            yield f"(declare-fun {name} ({' '.join(parameters)}) {format_sort(width)})"

    def format_lookup(self, runs: list[tuple[int, str]], width: int) -> str:
        """Return a binary search in RUNS, which are pairs of a WIDTH-bit offset and a value."""
        if len(runs) == 1:
            return runs[0][1]
        middle = len(runs) // 2
        return (f"(ite (bvult low (_ bv{runs[middle][0]} {width})) "
                f"{self.format_lookup(runs[:middle], width)} "
                f"{self.format_lookup(runs[middle:], width)})")

    def define_table(self, index: int) -> Iterator[str]:
        if f"table{index}" in self.declared:
            return
        self.declared.add(f"table{index}")
        contents = self.memory.get_contents(index)
        runs = []
        for byte, offsets in groupby(range(len(contents)), contents.__getitem__):
            yield from self.define_term(byte)
            runs.append((next(offsets), format_name(byte)))
        yield from self.declare_symbol(f"beyond{index}", [self.pointer_sort], 8)
        width = len(contents).bit_length()  # narrow comparisons are much cheaper to solve
        yield (f"(define-fun table{index} ((offset {self.pointer_sort})) {format_sort(8)} "
               f"(ite (bvult offset {self.format_pointer(len(contents))}) "
               f"(let ((low ((_ extract {width - 1} 0) offset))) "
               f"{self.format_lookup(runs, width)}) (beyond{index} offset)))")

    def format_read(self, array: str, address: str, width: int) -> str:
        parts = [f"({array} (bvadd {address} {self.format_pointer(i)}))" for i in range(width // 8)]
        if len(parts) == 1:
            return parts[0]
        return format_application("concat", parts if self.function.is_big_endian else parts[::-1])

    def define_term(self, term: Term) -> Iterator[str]:
        name = format_name(term)
        if term.is_constant or name in self.declared:
            return
        if term.width == MEMORY_STATE:
            yield from self.declare_symbol(name, [self.pointer_sort], 8)
            return
        if term.operator in ("variable", "object"):
            yield from self.declare_symbol(name, [], term.width)
            return
        for argument in term.arguments:
            yield from self.define_term(argument)
        arguments = [format_name(argument) for argument in term.arguments]
        if term.operator == "load":
            body = self.format_read(arguments[1], arguments[0], term.width)
        elif term.operator == "table":
            yield from self.define_table(term.data)
            body = self.format_read(f"table{term.data}", arguments[0], term.width)
        elif term.operator == "function":
            body = f"f.{term.data}"
            yield from self.declare_symbol(
                body, (format_sort(argument.width) for argument in term.arguments), term.width)
            body = format_application(body, arguments) if arguments else body
        else:
            body = format_application(term.operator, arguments)
        self.declared.add(name)
        yield f"(define-fun {name} () {format_sort(term.width)} {body})"

    def list_object_axioms(self, formula: Term) -> Iterator[str]:
        """Yield that the objects in FORMULA are non-null, do not wrap, and overlap only validly."""
        objects = self.function.objects
        indices = sorted(term.data for term in formula.subterms if term.operator == "object")
        sizes = {index: self.format_pointer(max(objects[index]["size"], 1)) for index in indices}
        for index in indices:
            yield f"(bvult object{index} (bvadd object{index} {sizes[index]}))"
            if objects[index]["nonzero"]:
                yield f"(distinct object{index} {self.format_pointer(0)})"
        for a, b in combinations(indices, 2):
            if (offsets := self.memory.list_overlap_offsets(a, b)) is not None:
                yield format_application("or", [
                    f"(bvule (bvadd object{a} {sizes[a]}) object{b})",
                    f"(bvule (bvadd object{b} {sizes[b]}) object{a})",
                    *(f"(= (bvsub object{b} object{a}) {self.format_pointer(offset)})"
                      for offset in offsets)])
        # The address of an object in a constant table is not null either.
        for table in sorted({term.data for term in formula.subterms if term.operator == "table"}):
            for index in sorted({term.data for byte in self.memory.get_contents(table)
                                 for term in byte.subterms if term.operator == "object"}):
                if objects[index]["nonzero"]:
                    yield f"(distinct object{index} {self.format_pointer(0)})"

    def format_query(self, formula: Term) -> str:
        """Return commands that check FORMULA in a new scope, which the caller pops."""
        assertions = [*self.list_object_axioms(formula), format_name(formula)]
        return "\n".join([*self.define_term(formula), "(push)",
                          *(f"(assert {each})" for each in assertions), "(check-sat)"])


class Checker:
    def __init__(self, memory: Memory, solver: Solver) -> None:
        self.script, self.solver = Script(memory), solver
        self.local_search = LocalSearch(memory)
        self.results = {memory.terms.true: "sat", memory.terms.false: "unsat"}
        self.failed_seconds = 0.0  # in queries that were not unsatisfiable

    def check_formula(self, formula: Term) -> str:
        """Return sat, unsat or unknown."""
        if formula not in self.results:
            start = time.monotonic()
            result = self.results[formula] = (
                "sat" if self.local_search.has_model(formula)
                else self.solver.request(self.script.format_query(formula) + "(pop)"))
            if result != "unsat":
                self.failed_seconds += time.monotonic() - start
        return self.results[formula]

    def find_model(self, formula: Term, terms: list[Term]) -> list[int] | None:
        """Return values of TERMS, which are subterms of FORMULA, that satisfy it."""
        is_satisfiable = self.solver.request(self.script.format_query(formula)) == "sat"
        commands = "".join(f"(eval {format_name(term)} :completion true)" for term in terms)
        model = parse_bit_vectors(self.solver.request(commands)) if is_satisfiable else None
        self.solver.send("(pop)")
        return model
