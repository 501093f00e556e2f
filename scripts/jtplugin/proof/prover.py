"""Proves that no execution violates a decision, by backward reachability over the plan.

A goal is a version with a formula: the states at its end from which a violation may follow. The
predecessors' goals are its weakest preconditions. A goal is closed if its formula is unsatisfiable,
or implies that of another goal of the same version. When all are closed, the negated formulas are
an inductive invariant, which covers every number of loop iterations.

Leaving a condition out of a formula is always sound. So the search first keeps none, which gives
few and small goals, and keeps more only after a failure.
"""

import heapq
from collections import deque
from dataclasses import dataclass, field
from enum import IntEnum

from .conditions import Conditions
from .preconditions import Preconditions
from .relaxation import Relaxation
from .smtlib import Checker
from .terms import Term, get_literals
from .values import Values


class Precision(IntEnum):
    """Which conditions of a path are kept in the formula."""
    SYNTACTIC = 0      # none, and only a formula that simplifies to false is closed
    NONE = 1
    SAME_VALUES = 2    # those on no other values than the formula's
    SHARED_VALUES = 3  # those that share a value with the formula
    EXACT = 4          # all, so that a satisfiable goal at the entry is a counterexample


MAX_GOALS = {Precision.SYNTACTIC: 200, Precision.NONE: 20000, Precision.SAME_VALUES: 4000,
             Precision.SHARED_VALUES: 1500, Precision.EXACT: 300}
MAX_QUERIES = 300        # for one precision
MAX_VISITS = 3           # of one version on one path


@dataclass(frozen=True)
class Goal:
    version: int
    formula: Term
    successor: "Goal | None" = None

    def list_path(self) -> list["Goal"]:
        path = [self]
        while path[-1].successor:
            path.append(path[-1].successor)
        return path


@dataclass
class Attempt:
    """The result of one search. It is a proof if FAILURE is empty."""
    precision: Precision
    failure: str = ""
    entry_goal: Goal | None = None  # a satisfiable goal at the entry
    goals: dict[int, list[Term]] = field(default_factory=dict)  # by version
    # Unsatisfiable formulas, each with the version where it closed a goal.
    queries: dict[Term, int] = field(default_factory=dict)
    trusted: set[str] = field(default_factory=set)
    lemmas: list["Attempt"] = field(default_factory=list)  # earlier proofs that closed a goal


class Prover:
    def __init__(self, values: Values, checker: Checker) -> None:
        self.function, self.terms, self.checker = values.function, values.terms, checker
        self.conditions, self.preconditions = Conditions(values), Preconditions(values)
        self.relaxation = Relaxation(values.memory)
        self.lemmas: dict[tuple[int, Term], Attempt] = {}  # goals that are proved unreachable
        self.distances = {self.function.entry: 0}
        pending = deque([self.function.entry])
        while pending:
            version = pending.popleft()
            for successor in self.function.versions[version]["successors"]:
                if successor not in self.distances:
                    self.distances[successor] = self.distances[version] + 1
                    pending.append(successor)

    def prove_decision(self, version: int) -> Attempt:
        """Return a proof for VERSION, or else the last attempt."""
        goal = Goal(version, self.conditions.build_violation(version))
        for precision in Precision:
            attempt = Search(self, precision).run(goal)
            if not attempt.failure:
                self.lemmas.update(((index, formula), attempt)
                                   for index, formulas in attempt.goals.items()
                                   for formula in formulas)
                break
        return attempt


class Search:
    def __init__(self, prover: Prover, precision: Precision) -> None:
        self.prover, self.precision = prover, precision
        self.function, self.terms, self.checker = prover.function, prover.terms, prover.checker
        self.attempt = Attempt(precision)
        self.pending: list[tuple[int, int, Goal]] = []
        self.goal_count = 0

    def is_unsatisfiable(self, formula: Term, version: int) -> bool:
        # Most queries are satisfiable, and those with tables or floats are slow.
        if self.precision == Precision.SYNTACTIC and formula is not self.terms.false:
            return False
        is_exact = self.precision == Precision.EXACT and version == self.function.entry
        parts = [*self.prover.relaxation.split_formula(formula), *[formula] * is_exact]
        if all(self.checker.check_formula(part) != "unsat" for part in parts):
            return False
        self.attempt.queries.setdefault(formula, version)
        return True

    def is_covered(self, goal: Goal) -> bool:
        version, formula = goal.version, goal.formula
        literals = get_literals(formula)
        for each in (formula, *literals):
            if lemma := self.prover.lemmas.get((version, each)):
                self.attempt.lemmas.append(lemma)
                return True
        others = self.attempt.goals.get(version)
        if not others:
            return False
        literal_set = set(literals)
        if any(literal_set.issuperset(get_literals(other)) for other in others):
            return True
        visits = [each.formula for each in goal.list_path()[1:] if each.version == version]
        if visits and self.is_unsatisfiable(
                self.terms.build_and(formula, *map(self.terms.build_not, visits)), version):
            return True
        if len(visits) >= MAX_VISITS:
            self.attempt.failure = "the induction over a loop failed"
            return True
        return False

    def add_goal(self, goal: Goal) -> None:
        if self.precision != Precision.EXACT:
            # The program state does not determine the other literals, so no path can refute them.
            formula = self.terms.build_and(*(literal for literal in get_literals(goal.formula)
                                             if literal.live_blocks))
            if formula is self.terms.true:
                self.attempt.failure = "a value is not determined by the path"
                return
            goal = Goal(goal.version, formula, goal.successor)
        if not self.is_covered(goal):
            self.attempt.goals.setdefault(goal.version, []).append(goal.formula)
            self.goal_count += 1
            # Nearest to the entry first, so that a failure is found early.
            heapq.heappush(self.pending,
                           (self.prover.distances[goal.version], self.goal_count, goal))

    def cross_block(self, goal: Goal) -> Term | None:
        """Return the formula of GOAL at the start of its block, or None if that closes it."""
        block, formula = self.function.get_block(goal.version), goal.formula
        generation = 1
        if formula.dead_blocks >> block & 1:
            generation += max(term.data.generation for term in formula.subterms
                              if term.dead_blocks == 1 << block and term.operator == "variable")

        def cross(term: Term) -> Term:
            return (self.prover.preconditions.cross_statements(term, block, generation) if block
                    else term)

        crossed = cross(formula)
        if self.precision == Precision.SYNTACTIC:
            return None if self.is_unsatisfiable(crossed, goal.version) else crossed
        constraints = [each for each in self.prover.conditions.get_constraints(block)
                       if self.precision == Precision.EXACT or each.value in formula.subterms
                       or each.value in crossed.subterms
                       or (self.precision == Precision.SHARED_VALUES and each.condition.atoms
                           and each.condition.atoms <= formula.atoms)]
        if crossed is not formula and self.is_unsatisfiable(crossed, goal.version):
            return None
        if not constraints:
            return crossed
        restricted = self.terms.build_and(crossed, *(cross(each.condition) for each in constraints))
        is_closed = self.is_unsatisfiable(restricted, goal.version)
        if is_closed or self.precision != Precision.NONE:
            self.attempt.trusted.update(constraint.source for constraint in constraints)
        return None if is_closed else crossed if self.precision == Precision.NONE else restricted

    def cross_edge(self, goal: Goal, formula: Term, predecessor: int) -> None:
        crossed = self.prover.preconditions.cross_phis(
            formula, self.function.get_block(goal.version), self.function.get_block(predecessor))
        if crossed is self.terms.false:
            self.attempt.queries.setdefault(crossed, predecessor)
            return
        condition = self.prover.conditions.get_edge_condition(predecessor, goal.version)
        related = [literal for literal in get_literals(condition)
                   if self.precision == Precision.EXACT or literal.atoms & crossed.atoms
                   or not literal.atoms]
        restricted = self.terms.build_and(crossed, *related)
        if restricted is not formula and self.is_unsatisfiable(restricted, predecessor):
            return
        if self.precision <= Precision.NONE:
            restricted = crossed
        elif self.precision == Precision.SAME_VALUES:
            restricted = self.terms.build_and(crossed, *(literal for literal in related
                                                         if literal.atoms <= crossed.atoms))
        self.add_goal(Goal(predecessor, restricted, goal))

    def run(self, root: Goal) -> Attempt:
        attempt, checker = self.attempt, self.checker
        max_queries = len(checker.results) + MAX_QUERIES
        max_seconds = checker.failed_seconds + checker.solver.timeout_ms / 1000
        if not self.is_unsatisfiable(root.formula, root.version):
            self.add_goal(root)
        # An exact search goes on after a failed induction, because it may find a counterexample.
        while self.pending and (not attempt.failure or self.precision == Precision.EXACT):
            if checker.failed_seconds >= max_seconds:
                attempt.failure = "the solver timed out"
                break
            if self.goal_count > MAX_GOALS[self.precision] or len(checker.results) > max_queries:
                attempt.failure = attempt.failure or "the search limit was reached"
                break
            goal = heapq.heappop(self.pending)[2]
            if (formula := self.cross_block(goal)) is None:
                continue
            if goal.version == self.function.entry:
                attempt.failure = "a path from the entry is satisfiable"
                attempt.entry_goal = Goal(goal.version, formula, goal.successor)
                break
            for predecessor in self.function.predecessors[goal.version]:
                self.cross_edge(goal, formula, predecessor)
        return attempt
