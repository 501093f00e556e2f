"""Memory as one array of bytes for each virtual SSA name, and the contents of constant objects."""

from enum import IntEnum
from typing import NamedTuple, Protocol

from .gimple import Expression, Function, Record
from .terms import BOOLEAN, Term, TermTable, Variable

MEMORY_STATE = -1  # in place of a width


class Translator(Protocol):
    def translate(self, expression: Expression) -> Term: ...
    def translate_address(self, reference: Expression) -> Term: ...


class Validity(IntEnum):
    """Which results of the alias oracle still hold for a load that has been moved backwards."""
    ALL = 0
    NO_RESTRICT = 1  # above a back edge: an inlined restrict holds for one call
    NONE = 2         # the SSA names in the reference had other values in that iteration


class Access(NamedTuple):
    statement: int  # the SSA version that the load or the aggregate copy defines
    alignment: int  # in bits
    validity: Validity = Validity.ALL


class Memory:
    def __init__(self, function: Function, terms: TermTable, values: Translator) -> None:
        self.function, self.terms, self.values = function, terms, values
        self.contents: dict[int, list[Term]] = {}
        self.disjoint_writers: dict[tuple[int, Validity], frozenset[int]] = {}

    def decode_bytes(self, data: bytes) -> int:
        return int.from_bytes(data, "big" if self.function.is_big_endian else "little")

    def extract_field(self, whole: Term, offset: int, size: int) -> Term:
        """Return the SIZE bits of WHOLE that start at bit OFFSET in memory order."""
        low = whole.width - offset - size if self.function.is_big_endian else offset
        return self.terms.extract_bits(whole, low, size)

    def join_fields(self, parts: list[Term]) -> Term:
        return self.terms.concatenate(parts if self.function.is_big_endian else parts[::-1])

    def get_statement(self, access: Access) -> Record:
        return self.function.definitions[access.statement][1]

    def get_state(self, version: int) -> Term:
        block = self.function.definitions.get(version, (0,))[0]
        return self.terms.intern("variable", MEMORY_STATE, (),
                                 Variable(f"memory{version}", block, version))

    def get_contents(self, index: int) -> list[Term]:
        """Return the bytes of the constant object INDEX."""
        if index not in self.contents:
            terms, record = self.terms, self.function.objects[index]
            contents = [terms.build_constant(0, 8)] * record["size"]
            for offset, size, part in record["initializer"]:
                if isinstance(part, str):
                    parts = [terms.build_constant(byte, 8) for byte in bytes.fromhex(part)]
                elif size:
                    whole = (terms.resize(self.values.translate(part), 8 * size) if part else
                             terms.intern("function", 8 * size, (), f"initializer{index}.{offset}"))
                    parts = [self.extract_field(whole, 8 * i, 8) for i in range(size)]
                else:
                    continue
                contents[offset:offset + size] = parts
            self.contents[index] = contents
        return self.contents[index]

    def list_overlap_offsets(self, first: int, second: int) -> list[int] | None:
        """Return the offsets from FIRST at which the object SECOND may overlap it; None for any."""
        records = [self.function.objects[index] for index in (first, second)]
        if all(record["may_be_shared"] for record in records):
            return None
        if not all(record["is_literal"] for record in records):
            return []
        if not all("initializer" in record for record in records):
            return None
        left, right = self.get_contents(first), self.get_contents(second)
        # Literals can be merged where their bytes agree.
        return [offset for offset in range(1 - len(right), len(left))
                if all(left[i] is right[i - offset] or not left[i].is_constant
                       or not right[i - offset].is_constant
                       for i in range(max(offset, 0), min(offset + len(right), len(left))))]

    def split_object(self, address: Term) -> tuple[int, Term] | None:
        """Return the object into which ADDRESS points and the offset, if the term shows them."""
        if address.operator == "object":
            return address.data, self.terms.build_constant(0, address.width)
        if address.operator == "bvadd":
            for pointer, addend in (address.arguments, address.arguments[::-1]):
                if found := self.split_object(pointer):
                    return found[0], self.terms.build_sum(found[1], addend)
        return None

    def read_table(self, index: int, offset: Term, width: int) -> Term:
        if "initializer" not in self.function.objects[index]:
            return self.terms.intern("function", width, (offset,), f"contents{index}.{width}")
        contents = self.get_contents(index)
        if offset.is_constant and offset.data + width // 8 <= len(contents):
            return self.join_fields(contents[offset.data:offset.data + width // 8])
        return self.terms.intern("table", width, (offset,), index)

    def translate_load(self, statement: Record) -> Term:
        reference = statement["value"]
        offset, size, alignment = reference[4] % 8, reference[5], reference[6]
        whole = self.read(self.values.translate_address(reference), (offset + size + 7) // 8 * 8,
                          statement["vuse"], Access(statement["results"][0], alignment))
        return self.extract_field(whole, offset, size)

    def writes_other_object(self, version: int, access: Access) -> bool:
        """Return whether VERSION is a store to a named object that ACCESS does not name.

        The oracle's result for such a pair does not depend on the values of SSA names.
        """
        writer = self.function.definitions[version][1]
        target, source = writer.get("target"), self.get_statement(access)["value"]
        if "value" not in writer or not target or target[0] != "memory" or target[2][0] != "object":
            return False
        found = self.split_object(self.values.translate_address(source))
        return not found or found[0] != target[2][2]

    def get_disjoint_writers(self, access: Access) -> frozenset[int]:
        key = access.statement, access.validity
        if key not in self.disjoint_writers:
            results = self.get_statement(access)["aliases"]
            self.disjoint_writers[key] = frozenset(
                [*(version for version in results["disjoint"]
                   if access.validity < Validity.NONE or self.writes_other_object(version, access)),
                 *(results["restrict"] if access.validity == Validity.ALL else ())])
        return self.disjoint_writers[key]

    def find_last_block(self, expression: Expression) -> int:
        """Return the last block that defines an SSA name in EXPRESSION."""
        if expression[0] == "ssa":
            return self.function.definitions.get(expression[2], (0,))[0]
        return max((self.find_last_block(operand) for operand in expression[2:]
                    if isinstance(operand, list)), default=0)

    def cross_back_edge(self, access: Access, header: int) -> Access:
        statement = self.get_statement(access)
        validity = (Validity.NONE if header <= self.find_last_block(statement["value"])
                    else Validity.NO_RESTRICT if statement["aliases"]["restrict"] else Validity.ALL)
        return access._replace(validity=max(validity, access.validity))

    def read(self, address: Term, width: int, state: int | Term, access: Access) -> Term:
        """Return the WIDTH bits at ADDRESS in STATE, looking through writes with a known effect."""
        if (found := self.split_object(address)) and self.function.objects[found[0]]["is_constant"]:
            return self.read_table(*found, width)
        base, offset = self.terms.split_offset(address)
        if base.operator == "ite" and any(map(self.split_object, base.arguments[1:])):
            return self.terms.build_select(base.arguments[0], *(
                self.read(self.terms.add_offset(arm, offset), width, state, access)
                for arm in base.arguments[1:]))
        if isinstance(state, Term):
            return self.terms.intern("load", width, (address, state), access)
        disjoint_writers = self.get_disjoint_writers(access)
        version: int = state
        while "vuse" in (writer := self.function.definitions.get(version, (0, {}))[1]):
            if version not in disjoint_writers:
                extent = self.find_written_bits(writer, address)
                if not extent:
                    break
                if extent[0] < width and sum(extent) > 0:
                    return self.read_overlapping(address, width, writer, extent, access)
            version = writer["vuse"]
        return self.terms.intern("load", width, (address, self.get_state(version)), access)

    def get_written_range(self, writer: Record) -> tuple[Term, int, int] | None:
        """Return the address, bit offset and bit size that WRITER sets to a modeled value."""
        if writer.get("can_throw") or writer.get("is_volatile"):
            return None
        if writer.get("callee") == "MEMSET" and writer["is_builtin"]:
            address, _, length = map(self.values.translate, writer["arguments"])
            return (address, 0, 8 * length.data) if length.is_constant and length.data else None
        target, value = writer.get("target"), writer.get("value")
        if (not value or not target or target[0] != "memory" or value[0] == "unsupported"
                or (value[0] == "memory" and (value[4] % 8 or target[4] % 8 or target[5] % 8
                                              or value[5] < target[5] or "aliases" not in writer))):
            return None
        return self.values.translate_address(target), target[4] % 8, target[5]

    def find_written_bits(self, writer: Record, address: Term) -> tuple[int, int] | None:
        """Return the first bit and the size that WRITER sets, if constant relative to ADDRESS."""
        if not (written := self.get_written_range(writer)):
            return None
        base, offset = self.terms.split_offset(address)
        written_base, written_offset = self.terms.split_offset(written[0])
        if base is not written_base:
            return None
        return 8 * (written_offset - offset) + written[1], written[2]

    def read_written_bits(self, writer: Record, offset: int, size: int) -> Term:
        """Return SIZE bits at OFFSET in the value that WRITER writes."""
        terms, value = self.terms, writer.get("value")
        if not value:
            byte = terms.resize(self.values.translate(writer["arguments"][1]), 8)
            return terms.concatenate([byte] * (size // 8))
        if value[0] == "zero":
            return terms.build_constant(0, size)
        if value[0] == "memory":
            address = terms.add_offset(self.values.translate_address(value), offset // 8)
            return self.read(address, size, writer["vuse"], Access(writer["vdef"], 8))
        whole = terms.resize(self.values.translate(value), writer["target"][5],
                             self.function.types[value[1]].is_signed)
        return self.extract_field(whole, offset, size)

    def read_overlapping(self, address: Term, width: int, writer: Record, extent: tuple[int, int],
                         access: Access) -> Term:
        start, end = max(extent[0], 0), min(sum(extent), width)
        parts = [self.read_written_bits(writer, start - extent[0], end - start)]
        if end - start < width:
            old = self.read(address, width, writer["vuse"], access)
            parts = [*([self.extract_field(old, 0, start)] if start else []), *parts,
                     *([self.extract_field(old, end, width - end)] if end < width else [])]
        return self.join_fields(parts)

    def read_before_writer(self, address: Term, width: int, writer: Record,
                           access: Access) -> Term | None:
        """Return the value at ADDRESS after WRITER, which may alias it, from the state before."""
        terms, written = self.terms, self.get_written_range(writer)
        if not written or written[1] or written[2] % 8 or written[2] > 128:
            return None
        target, _, size = written
        old = self.read(address, width, writer["vuse"], access)
        # Two naturally aligned accesses of one size are identical or disjoint.
        if ("value" in writer and size == width and size.bit_count() == 1
                and min(access.alignment, writer["target"][6]) >= size):
            return terms.build_select(terms.build_equal(address, target),
                                      self.read_written_bits(writer, 0, size), old)
        distance = terms.build("bvsub", address.width, address, target)
        parts = []
        for offset in range(0, width, 8):
            byte = self.extract_field(old, offset, 8)
            for written_offset in range(0, size, 8):
                overlaps = terms.build("=", BOOLEAN, distance, terms.build_constant(
                    (written_offset - offset) // 8, address.width))
                byte = terms.build_select(overlaps,
                                          self.read_written_bits(writer, written_offset, 8), byte)
            parts.append(byte)
        return self.join_fields(parts)

    def is_alias_confirmed(self, load: Term) -> bool:
        """Return whether the oracle agrees that the last write before LOAD may alias it.

        It may know more about one field of a copied aggregate, or one argument of a PHI of
        pointers, than the export asked.
        """
        (address, state), access = load.arguments, load.data
        writer = self.function.definitions.get(state.data.version, (0, {}))[1]
        statement = self.get_statement(access)
        if ("vuse" not in writer or access.validity == Validity.NONE
                or writer["vdef"] in statement["aliases"]["restrict"]):
            return True
        base = self.terms.split_offset(self.values.translate_address(statement["value"]))[0]
        is_translated = (base.operator == "variable" and base is not
                         self.terms.split_offset(address)[0] and not address.dead_blocks)
        return (writer["vdef"] in statement["aliases"]["clobbers"] and "vdef" not in statement
                and not is_translated)

    def describe_approximation(self, access: Access, writer: Record) -> str:
        """Return why the memory after WRITER, which is not modeled, is not an input; or ""."""
        is_confirmed = (access.validity < Validity.NONE and "vdef" not in self.get_statement(access)
                        and writer["vdef"] in self.get_statement(access)["aliases"]["clobbers"])
        if is_confirmed and "callee" in writer and not writer["is_builtin"]:
            return ""
        return f"the effect of {writer.get('callee', writer['code'])} on memory is not modeled"
