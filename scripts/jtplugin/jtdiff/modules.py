"""Lets a unit import the project's compiled C++ modules without overwriting them."""

import re
from pathlib import Path

from ..dumps import read_text
from .commands import Unit

DEFAULT_REPOSITORY = "gcm.cache"
MODULE_DECLARATION = re.compile(r"\bmodule\s+(\w[\w.]*(?:\s*:\s*[\w.]+)?)\s*(?:;|\[\[)")


def get_module_name(interface: Path) -> str:
    """Invert GCC's default mapping. INTERFACE is relative to the repository."""
    name = str(interface).removesuffix(".gcm")
    if "/" not in name:
        return name.replace("-", ":")
    # A header unit, in whose path a comma stands for a dot.
    path = "/".join({",": ".", ",,": ".."}.get(part, part) for part in name.split("/"))
    return path if path.startswith("./") else f"/{path}"


def find_interfaces(unit: Unit) -> dict[str, Path]:
    """Return the path of the compiled interface of each module that UNIT can name."""
    root = unit.directory / DEFAULT_REPOSITORY
    if not unit.module_mapper:
        return {get_module_name(path.relative_to(root)): path for path in root.rglob("*.gcm")}
    lines = read_text(unit.directory / unit.module_mapper).splitlines()
    paths = dict(fields for line in lines if len(fields := line.strip().split(maxsplit=1)) == 2)
    root = unit.directory / paths.pop("$root", DEFAULT_REPOSITORY)
    return {name: root / path for name, path in paths.items()}


def write_module_mapper(unit: Unit, directory: Path) -> Path:
    """Write a mapper file to DIRECTORY that maps each module to a symlink to its interface.

    GCC renames a new interface into position, which replaces the symlink and not its target.
    """
    declared = MODULE_DECLARATION.findall(read_text(unit.directory / unit.source))
    interfaces = find_interfaces(unit)
    lines = []
    for index, name in enumerate({*interfaces, *("".join(each.split()) for each in declared)}):
        link = directory / f"{index}.gcm"
        if name in interfaces:
            link.symlink_to(interfaces[name])
        lines.append(f"{name} {link}\n")
    mapper = directory / "mapper"
    mapper.write_text("".join(lines))
    return mapper
