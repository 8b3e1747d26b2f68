"""Saves what a generator has made."""

from pathlib import Path


def write(path: Path, data: bytes) -> int:
    """Gives its size."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # The game is rebuilt whenever a file is touched.
    if not path.exists() or path.read_bytes() != data:
        path.write_bytes(data)
    return len(data)
