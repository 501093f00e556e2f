"""Language constructs that only some functions use. Each function gets one or two of them."""

from ..statements import SimpleStatements
from .addresses import Addresses
from .array_loops import ArrayLoops
from .assumptions import Assumptions
from .base import Extension
from .builtins import IntegerBuiltins
from .calls import Calls
from .cxx import CxxObjects
from .diagnosed import DiagnosedCode
from .interpreters import Interpreters
from .layouts import Layouts
from .reals import Reals
from .restrict import RestrictCalls
from .tables import Tables
from .uncopyable import UncopyableCode

WEIGHTS: dict[type[Extension], float] = {
    Reals: 5, Tables: 5, Addresses: 4, Layouts: 3, RestrictCalls: 2, Calls: 2, Assumptions: 2,
    IntegerBuiltins: 2, Interpreters: 2, ArrayLoops: 1.5, DiagnosedCode: 1, UncopyableCode: 0.7,
}


def create_extensions(statements: SimpleStatements) -> list[Extension]:
    """Select extensions, and add their choices to STATEMENTS and to its expressions."""
    scope, expressions = statements.scope, statements.expressions
    kinds = scope.random.choices(list(WEIGHTS), list(WEIGHTS.values()),
                                 k=scope.random.choice([0, 1, 1, 1, 1, 2]))
    if scope.config.dialect.is_cxx:
        kinds = [*kinds[:1], CxxObjects]
    extensions = [kind(statements) for kind in dict.fromkeys(kinds)]
    expressions.extension_values = [each for one in extensions for each in one.list_values()]
    expressions.extension_conditions = [each for one in extensions
                                        for each in one.list_conditions()]
    statements.extension_statements = [each for one in extensions for each in one.list_statements()]
    return extensions
