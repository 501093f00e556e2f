"""Reads the sections of ELF files and the members of archives, for any target."""

import os
import struct
from collections.abc import Iterator
from pathlib import Path

from .process import ToolError

ELF_MAGIC = b"\x7fELF"
ARCHIVE_MAGIC = b"!<arch>\n"
THIN_ARCHIVE_MAGIC = b"!<thin>\n"
MEMBER_HEADER_SIZE = 60
SHT_NOBITS = 8
SHN_XINDEX = 0xFFFF
# By EI_CLASS, the struct formats of e_shoff, e_shentsize, e_shnum and e_shstrndx in the file
# header, and of sh_name, sh_type, sh_offset, sh_size and sh_link in a section header.
ELF_FORMATS = {1: ("32xI10xHHH", "II8xIII"), 2: ("40xQ10xHHH", "II16xQQI")}
BYTE_ORDERS = {1: "<", 2: ">"}  # by EI_DATA


def read_range(image: memoryview, offset: int, size: int) -> memoryview:
    if size < 0 or offset + size > len(image):
        raise ValueError(f"{size} bytes at offset {offset} exceed the file size {len(image)}")
    return image[offset:offset + size]


def read_sections(image: memoryview) -> dict[bytes, memoryview]:
    """Return the contents of the sections of the ELF file IMAGE, by name."""
    if image[:len(ELF_MAGIC)] != ELF_MAGIC:
        raise ToolError("not an ELF file or an archive")
    try:
        file_format, section_format = (BYTE_ORDERS[image[5]] + fields
                                       for fields in ELF_FORMATS[image[4]])
        table_offset, entry_size, count, names_index = struct.unpack_from(file_format, image)
        if not table_offset:
            return {}
        # Section 0 holds the values that do not fit the file header.
        *_, large_count, large_index = struct.unpack_from(section_format, image, table_offset)
        table = read_range(image, table_offset, (count or large_count) * entry_size)
        headers = [struct.unpack_from(section_format, table, offset)
                   for offset in range(0, len(table), entry_size)]
        names_header = headers[large_index if names_index == SHN_XINDEX else names_index]
        names = bytes(read_range(image, *names_header[2:4]))
        return {names[name:names.index(0, name)]: read_range(image, offset, size)
                for name, kind, offset, size, _ in headers[1:] if kind != SHT_NOBITS}
    except (LookupError, ValueError, OverflowError, struct.error) as error:
        raise ToolError("truncated or corrupt ELF file") from error


def is_archive(image: memoryview) -> bool:
    return bytes(image[:len(ARCHIVE_MAGIC)]) in (ARCHIVE_MAGIC, THIN_ARCHIVE_MAGIC)


def read_members(image: memoryview, directory: Path) -> Iterator[tuple[str, memoryview]]:
    """Yield the name and contents of each member of the GNU archive IMAGE.

    The members of a thin archive are files, relative to DIRECTORY.
    """
    is_thin = image[:len(THIN_ARCHIVE_MAGIC)] == THIN_ARCHIVE_MAGIC
    offset, long_names = len(ARCHIVE_MAGIC), b""
    try:
        while offset < len(image):
            header = bytes(read_range(image, offset, MEMBER_HEADER_SIZE))
            name, size = header[:16].rstrip(), int(header[48:58])
            is_table = name in (b"/", b"//", b"/SYM64/")
            stored_size = size if is_table or not is_thin else 0
            contents = read_range(image, offset + len(header), stored_size)
            offset += len(header) + stored_size + stored_size % 2
            if name == b"//":
                long_names = bytes(contents)
            if is_table:
                continue
            if name.startswith(b"/"):
                start = int(name[1:].rstrip(b" /"))
                name = long_names[start:long_names.index(b"\n", start)]
            member = os.fsdecode(name.removesuffix(b"/"))
            yield member, memoryview((directory / member).read_bytes()) if is_thin else contents
    except ValueError as error:
        raise ToolError("truncated or corrupt archive") from error
