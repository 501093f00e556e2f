"""Compares the validator's local search with Z3 on random formulas."""

import sys
import unittest
from random import Random
from types import SimpleNamespace

from test_jtdiff import SCRIPTS

sys.path.insert(0, str(SCRIPTS))

from jtplugin.proof.local_search import OPERATIONS, LocalSearch
from jtplugin.proof.smtlib import Script
from jtplugin.proof.solver import find_z3, start_solver
from jtplugin.proof.terms import BOOLEAN, TermTable, Variable

WIDTH = 4
PREDICATES = ["=", "bvult", "bvslt", "bvsaddo", "bvssubo", "bvsmulo"]
UNARY_OPERATORS = ["bvnot", "bvneg"]
BINARY_OPERATORS = [name for name in OPERATIONS if name.startswith("bv")
                    and name not in (*PREDICATES, *UNARY_OPERATORS, "bvnego")]


def gen_value(terms, random, depth):
    if not depth:
        return random.choice([terms.build_constant(random.getrandbits(WIDTH), WIDTH),
                              terms.intern("variable", WIDTH, (), Variable("x", 0))])
    left, right = (gen_value(terms, random, random.randrange(depth)) for _ in range(2))
    wide = random.choice([terms.resize(left, 2 * WIDTH, random.random() < 0.5),
                          terms.concatenate([left, right])])
    return random.choice([terms.build(random.choice(UNARY_OPERATORS), WIDTH, left),
                          terms.extract_bits(wide, random.randrange(WIDTH + 1), WIDTH),
                          *[terms.build(random.choice(BINARY_OPERATORS), WIDTH, left, right)] * 4])


def gen_literal(terms, random):
    literal = terms.build(random.choice(PREDICATES), BOOLEAN, gen_value(terms, random, 2),
                          gen_value(terms, random, 1))
    return random.choice([literal, terms.build_not(literal)])


@unittest.skipUnless(find_z3(), "Z3 is not installed")
class LocalSearchTest(unittest.TestCase):
    def test_models_agree_with_z3(self) -> None:
        solver = self.enterContext(start_solver(str(find_z3()), 20000))
        random, terms = Random(1), TermTable(solver, {})
        function = SimpleNamespace(pointer_width=64, objects=[])
        memory = SimpleNamespace(terms=terms, function=function)
        script, search = Script(memory), LocalSearch(memory)  # type: ignore[arg-type]
        satisfiable_count = found_count = 0
        for _ in range(400):
            formula = terms.build_and(gen_literal(terms, random), gen_literal(terms, random))
            query = script.format_query(formula)
            is_satisfiable = solver.request(query + "(pop)") == "sat"
            has_model = search.has_model(formula)
            self.assertTrue(is_satisfiable or not has_model, query)
            satisfiable_count += is_satisfiable
            found_count += has_model
        self.assertLess(satisfiable_count, 300)
        self.assertGreater(found_count, 0.8 * satisfiable_count)
