"""Weakens a formula to small, independent parts, whose results can be reused.

Most queries are satisfiable, and Z3 is slow to find a model of nested loads. If a part is
unsatisfiable then so is the formula, so this can only lose a proof.
"""

from .memory import Memory
from .terms import Term, Variable, get_literals


class Relaxation:
    def __init__(self, memory: Memory) -> None:
        self.memory, self.terms = memory, memory.terms
        self.without_loads: dict[Term, Term] = {}

    def replace_load(self, load: Term) -> Term:
        """Return one variable for each byte, as if different base pointers never overlapped."""
        address, state = load.arguments
        base, offset = self.terms.split_offset(self.replace_loads(address))
        return self.memory.join_fields([
            self.terms.intern("variable", 8, (),
                              Variable(f"byte{state.index}.{base.index}.{offset + i}", 0))
            for i in range(load.width // 8)])

    def replace_loads(self, term: Term) -> Term:
        if term not in self.without_loads:
            self.without_loads[term] = (
                self.replace_load(term) if term.operator == "load"
                else self.terms.intern(term.operator, term.width,
                                       tuple(map(self.replace_loads, term.arguments)), term.data))
        return self.without_loads[term]

    def split_formula(self, formula: Term) -> list[Term]:
        """Return conjunctions that share no variable, each of which FORMULA implies."""
        parts: list[Term] = []
        for literal in map(self.replace_loads, get_literals(formula)):
            connected = [part for part in parts if part.atoms & literal.atoms]
            parts = [*(part for part in parts if part not in connected),
                     self.terms.build_and(literal, *connected)]
        return parts
