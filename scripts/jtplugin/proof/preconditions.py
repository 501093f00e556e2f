"""Moves a term backwards over the statements of a block, or over its PHIs."""

from collections.abc import Callable

from .memory import MEMORY_STATE, Access
from .terms import Term
from .values import Values

Rewrite = Callable[[Term], Term]


class Preconditions:
    def __init__(self, values: Values) -> None:
        self.values, self.function, self.terms = values, values.function, values.terms
        self.memory = values.memory
        self.caches: dict[tuple[str, int, int], dict[Term, Term]] = {}

    def is_phi(self, variable: Term) -> bool:
        return "result" in self.function.definitions.get(variable.data.version, (0, {}))[1]

    def rebuild(self, term: Term, rewrite: Rewrite) -> Term:
        """Apply REWRITE to the arguments of TERM, except to a memory state."""
        if term.operator == "load":
            address, state = term.arguments
            return self.memory.read(rewrite(address), term.width,
                                    state if state.data.generation else state.data.version,
                                    term.data)
        arguments = tuple(map(rewrite, term.arguments))
        if arguments == term.arguments:
            return term
        if term.operator == "table":
            return self.memory.read_table(term.data, arguments[0], term.width)
        if term.operator == "function":
            return self.terms.intern("function", term.width, arguments, term.data)
        return self.terms.build(term.operator, term.width, *arguments)

    def cross_statements(self, root: Term, block: int, generation: int) -> Term:
        """Return ROOT at the start of BLOCK. What BLOCK defines without a model gets GENERATION."""
        cache = self.caches.setdefault(("statements", block, generation), {})

        def rename(variable: Term, approximation: str) -> Term:
            return self.terms.intern("variable", variable.width, (), variable.data._replace(
                generation=generation, approximation=approximation))

        def cross_writer(load: Term) -> Term:
            address, state = load.arguments
            writer = self.function.definitions[state.data.version][1]
            if value := self.memory.read_before_writer(address, load.width, writer, load.data):
                return rewrite(value)
            state = rename(state, self.memory.describe_approximation(load.data, writer))
            return self.memory.read(rewrite(address), load.width, state, load.data)

        def is_defined_here(variable: Term) -> bool:
            return variable.live_blocks == 1 << block and not self.is_phi(variable)

        def rewrite(term: Term) -> Term:
            if not term.live_blocks >> block & 1:
                return term
            if term not in cache:
                if term.operator == "variable":
                    result = (rename(term, term.data.approximation) if is_defined_here(term)
                              else term)
                elif term.operator != "load":
                    result = self.rebuild(term, rewrite)
                elif is_defined_here(term.arguments[1]):
                    result = cross_writer(term)
                else:
                    result = self.terms.intern(
                        "load", term.width, (rewrite(term.arguments[0]), term.arguments[1]),
                        term.data)
                cache[term] = result
            return cache[term]

        return rewrite(root)

    def cross_phis(self, root: Term, block: int, predecessor: int) -> Term:
        """Return ROOT, which is at the start of BLOCK, at the end of the block PREDECESSOR."""
        if not root.live_blocks >> block & 1:
            return root
        cache = self.caches.setdefault(("phis", block, predecessor), {})
        position = self.function.blocks[block]["predecessors"].index(predecessor)

        def rewrite(term: Term) -> Term:
            if not term.live_blocks >> block & 1:
                return term
            if term not in cache:
                variable = term.arguments[1] if term.operator == "load" else term
                if variable.operator != "variable" or variable.live_blocks != 1 << block:
                    cache[term] = self.rebuild(term, rewrite)
                    return cache[term]
                phi = self.function.definitions[variable.data.version][1]
                argument = phi["arguments"][position]
                if variable.width != MEMORY_STATE:
                    cache[term] = self.terms.resize(self.values.translate(argument), term.width)
                    return cache[term]
                access: Access = term.data
                if predecessor >= block:
                    access = self.memory.cross_back_edge(access, block)
                cache[term] = self.memory.read(rewrite(term.arguments[0]), term.width, argument[2],
                                               access)
            return cache[term]

        return rewrite(root)
