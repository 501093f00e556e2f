"""The interface through which a language construct joins the generator."""

from ..integers import Integer
from ..scope import Choices
from ..statements import SimpleStatements


class Extension:
    """Weighted generators, which compete with those of the base language.

    A value or condition may be repeated anywhere later in the function. So it has no side effects,
    and is defined for all values of the variables that it reads.
    """

    def __init__(self, statements: SimpleStatements) -> None:
        self.statements = statements
        self.expressions = statements.expressions
        self.scope = statements.scope
        self.config = self.scope.config
        self.choice = self.scope.random.choice
        self.is_cxx = self.config.dialect.is_cxx
        self.declare_objects()

    def declare_objects(self) -> None:
        """Add the declarations that the generators need to the scope."""

    def list_values(self) -> Choices[Integer]:
        return []

    def list_conditions(self) -> Choices[str]:
        return []

    def list_statements(self) -> Choices[str]:
        return []

    def list_blocks(self) -> Choices[list[str]]:
        """Large statements, which are never nested in a loop or in each other."""
        return []

    def gen_selector(self) -> str:
        """Return a condition that is cheap, and often equal to an earlier one."""
        return self.choice([self.expressions.reuse_condition(),
                            f"(w & {1 << self.choice(range(4))})"])
