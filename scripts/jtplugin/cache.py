"""An on-disk cache with one directory per entry, named by a hash of the entry's inputs."""

import fcntl
import hashlib
import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


def compute_digest(value: object) -> str:
    """Hash VALUE, which is bytes or JSON-serializable data with paths."""
    data = value if isinstance(value, bytes) else json.dumps(value, default=str).encode()
    return hashlib.sha256(data).hexdigest()[:16]


def write_json_atomically(path: Path, value: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_suffix(".tmp")
    temporary.write_text(json.dumps(value))
    temporary.replace(path)


@dataclass(frozen=True)
class Cache:
    root: Path
    created: set[Path] = field(default_factory=set, compare=False)  # entries of this process

    def get_entry(self, name: str, key: object, create: Callable[[Path], object],
                  refresh: bool = False) -> tuple[Path, Any]:
        """Return the directory and the record of the entry for NAME and KEY.

        On a miss, CREATE fills an empty directory and returns the record. With REFRESH, an entry
        that another process created is a miss. So is an interrupted entry, because the record is
        written last. Processes can share a cache.
        """
        directory = self.root / f"{name}-{compute_digest(key)}"
        directory.parent.mkdir(parents=True, exist_ok=True)
        record = directory / "record.json"
        with Path(f"{directory}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if (refresh and directory not in self.created) or not record.exists():
                shutil.rmtree(directory, ignore_errors=True)
                directory.mkdir()
                write_json_atomically(record, create(directory))
                self.created.add(directory)
            return directory, json.loads(record.read_text())

    def store_file(self, kind: str, name: str, content: bytes) -> Path:
        """Return an immutable file called NAME that holds CONTENT."""
        return self.get_entry(f"{kind}/{name}", content,
                              lambda directory: (directory / name).write_bytes(content))[0] / name
