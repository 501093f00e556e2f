"""Validates the decisions of one function, and describes each result."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from .gimple import Function, UnsupportedError
from .prover import Attempt, Goal, Prover
from .smtlib import Checker, Script, format_name
from .solver import Solver
from .terms import Term, TermTable, to_signed
from .values import Values


class Status(StrEnum):
    PROVED = "proved"
    REFUTED = "refuted"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Result:
    description: str  # of the branch
    status: Status
    reason: str = ""  # why it is unknown
    counterexample: tuple[str, ...] = ()
    trusted: tuple[str, ...] = ()  # each as "KIND: EXPRESSION"


def find_approximation(formula: Term) -> str:
    for term in sorted(formula.subterms, key=hash):
        if term.operator == "function":
            return f"the operation {term.data.partition('.')[0]} is not interpreted"
        if term.operator == "variable" and term.data.approximation:
            return str(term.data.approximation)
    return ""


def collect_proofs(proof: Attempt) -> list[Attempt]:
    """Return PROOF and the earlier proofs that it depends on."""
    proofs, seen = [proof], {id(proof)}
    for each in proofs:
        for lemma in each.lemmas:
            if id(lemma) not in seen:
                seen.add(id(lemma))
                proofs.append(lemma)
    return proofs


class Validator:
    def __init__(self, function: Function, solver: Solver, folded: dict[str, int | None]) -> None:
        self.function = function
        self.values = Values(function, TermTable(solver, folded))
        self.checker = Checker(self.values.memory, solver)
        self.prover = Prover(self.values, self.checker)
        # In reverse postorder the operands are translated first, which bounds the recursion.
        for version in function.definitions:
            if version in function.names:
                self.values.translate_name(version)

    def list_trusted_constraints(self, proof: Attempt) -> set[str]:
        trusted = set(proof.trusted)
        formulas = {*proof.queries, *(each for goals in proof.goals.values() for each in goals)}
        for term in frozenset[Term]().union(*(formula.subterms for formula in formulas)):
            if term.operator == "load":
                statement = self.values.memory.get_statement(term.data)
                if statement["aliases"]["disjoint"] or statement["aliases"]["restrict"]:
                    trusted.add(f"alias oracle: {statement['text']}")
            elif term.operator in ("object", "table"):
                trusted.add(f"object: {self.function.objects[term.data]['text']}")
        return trusted

    def format_input(self, term: Term, value: int) -> str:
        if term.operator == "load":
            return f"{self.values.memory.get_statement(term.data)['text']} reads {value:#x}"
        name = self.function.names[term.data.version]
        value_type = self.function.types[name["type"]]
        callee = self.function.definitions.get(term.data.version, (0, {}))[1].get("callee")
        text = (str(to_signed(value, term.width) if value_type.is_signed else value)
                if value_type.kind == "integer" else hex(value))
        return f"{callee} returns {text}" if callee else f"{name['text']} = {text}"

    def describe_counterexample(self, goal: Goal) -> tuple[str, ...]:
        inputs = [term for term in sorted(goal.formula.subterms, key=hash)
                  if term.operator in ("variable", "load") and term.width > 0]
        model = self.checker.find_model(goal.formula, inputs)
        if model is None:
            return ()
        blocks = [self.function.get_block(each.version) for each in goal.list_path()]
        branches = [self.function.format_location(block).rpartition("/")[2] for block in blocks
                    if self.function.get_last_statement(block).keys()
                    & {"condition", "index", "destination"}]
        return (*dict.fromkeys(map(self.format_input, inputs, model)),
                f"branches on the path: {', '.join(branches)}")

    def format_obligation(self, description: str, attempt: Attempt) -> str:
        """Return the queries of a proof, or the counterexample query of a failed attempt."""
        script = Script(self.values.memory)
        lines = [f"; {description}"]
        if attempt.failure:
            lines.append(f"; Not proved: {attempt.failure}.")
            if attempt.entry_goal:
                lines += [script.format_query(attempt.entry_goal.formula), "(pop)"]
            return "\n".join([*lines, ""])
        for proof in collect_proofs(attempt):
            lines += [f"; Trusted: {each}" for each in sorted(self.list_trusted_constraints(proof))]
            for version, formulas in proof.goals.items():
                for formula in formulas:
                    lines += [*script.define_term(formula),
                              f"; Invariant of version {version}: (not {format_name(formula)})"]
            for formula, version in proof.queries.items():
                lines += [f"; Expected to be unsat, in version {version}:",
                          script.format_query(formula), "(pop)"]
        return "\n".join([*lines, ""])

    def validate_decision(self, version: int, output_prefix: Path | None) -> Result:
        function = self.function
        description = (f"{function.format_location(function.get_block(version))}: {function.name}, "
                       f"jtplugin{function.instance}, version {version}")
        try:
            attempt = self.prover.prove_decision(version)
        except UnsupportedError as error:
            return Result(description, Status.UNKNOWN, str(error))
        if output_prefix:
            Path(f"{output_prefix}.{version}.smt2").write_text(
                self.format_obligation(description, attempt))
        if not attempt.failure:
            for proof in (attempt, *attempt.lemmas):
                attempt.trusted |= (self.list_trusted_constraints(proof) if proof is attempt
                                    else proof.trusted)
            return Result(description, Status.PROVED, trusted=tuple(sorted(attempt.trusted)))
        if not attempt.entry_goal:
            return Result(description, Status.UNKNOWN, attempt.failure)
        if approximation := find_approximation(attempt.entry_goal.formula):
            return Result(description, Status.UNKNOWN, approximation)
        if not all(self.values.memory.is_alias_confirmed(term)
                   for goal in attempt.entry_goal.list_path() for term in goal.formula.subterms
                   if term.operator == "load"):
            return Result(description, Status.UNKNOWN, "a result of the alias oracle is missing")
        if counterexample := self.describe_counterexample(attempt.entry_goal):
            return Result(description, Status.REFUTED, counterexample=counterexample)
        return Result(description, Status.UNKNOWN, "the solver timed out")


def validate_function(function: Function, solver: Solver, folded: dict[str, int | None],
                      output_prefix: Path | None = None) -> list[Result]:
    """Validate each decision. With OUTPUT_PREFIX, write each obligation to a file of that name."""
    solver.send("(push)")
    validator = Validator(function, solver, folded)
    versions = sorted(function.list_decided_versions(), key=validator.prover.distances.__getitem__)
    results = [validator.validate_decision(version, output_prefix) for version in versions]
    solver.send("(pop)")
    return results
