"""Reads the export of one function, which plugin/gcc/proof/ writes.

An expression is a list [CODE, TYPE, OPERAND...], where TYPE indexes the type table. CODE is the
name of a tree code, or one of these:

    ssa VERSION                      integer HEX                bytes HEX, in memory order
    object INDEX, for its address    zero, an empty CONSTRUCTOR unsupported REASON
    indexed BASE OFFSET INDEX STEP INDEX2, the address of a MEM_REF or TARGET_MEM_REF
    address BASE BYTE_OFFSET BIT_OFFSET
    memory  BASE BYTE_OFFSET BIT_OFFSET BIT_SIZE BIT_ALIGNMENT
    bits    VALUE null BIT_OFFSET BIT_SIZE 0, a part of a register

Blocks are numbered in reverse postorder.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..process import ToolError

Expression = list[Any]
Record = dict[str, Any]


class UnsupportedError(Exception):
    """An expression has no translation to a term."""


@dataclass(frozen=True)
class Type:
    kind: str  # integer, pointer, float or other
    width: int
    is_signed: bool = False
    has_undefined_overflow: bool = False
    precision: int = 0  # of the significand
    exponent_width: int = 0
    has_nans: bool = False
    has_infinities: bool = False

    @property
    def is_integral(self) -> bool:
        return self.kind in ("integer", "pointer")


class Function:
    def __init__(self, path: Path) -> None:
        try:
            data = json.loads(path.read_text())
        except json.JSONDecodeError as error:
            raise ToolError(f"{path.name} is not a complete export: {error}") from error
        self.name: str = data["function"]
        self.instance: int = data["instance"]
        self.is_big_endian = bool(data["is_big_endian"])
        self.null_is_invalid = bool(data["null_is_invalid"])
        self.pointer_width: int = data["pointer_width"]
        self.entry: int = data["entry"]
        self.blocks: list[Record] = data["blocks"]
        self.objects: list[Record] = data["objects"]
        self.types = [Type(**record) for record in data["types"]]
        self.names: dict[int, Record] = {i: name for i, name in enumerate(data["names"]) if name}
        self.versions: dict[int, Record] = {
            i: version for i, version in enumerate(data["versions"]) if version}

        # By SSA version: the block and the statement or PHI. Default definitions are absent.
        self.definitions: dict[int, tuple[int, Record]] = {}
        for index, block in enumerate(self.blocks):
            for phi in block["phis"]:
                self.definitions[phi["result"]] = index, phi
            for statement in block["statements"]:
                for result in (*statement["results"], statement.get("vdef")):
                    if result is not None:
                        self.definitions[result] = index, statement
        self.predecessors: dict[int, list[int]] = {index: [] for index in self.versions}
        for index, version in self.versions.items():
            for successor in dict.fromkeys(version["successors"]):
                self.predecessors[successor].append(index)

    def get_block(self, version: int) -> int:
        return int(self.versions[version]["block"])

    def get_last_statement(self, block: int) -> Record:
        statements = self.blocks[block]["statements"]
        return statements[-1] if statements else {}

    def list_decided_versions(self) -> list[int]:
        return [index for index, version in self.versions.items()
                if version.keys() & {"is_decided", "two_way_value", "dropped"}]

    def format_location(self, block: int) -> str:
        """Return the source line of the branch that ends BLOCK, or else GCC's block number."""
        branch = self.get_last_statement(block)
        return (f"{branch['file']}:{branch['line']}" if "file" in branch
                else f"<bb {self.blocks[block]['index']}>")
