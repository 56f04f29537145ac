"""The private folder of a session, for a program that has files or makes them."""

from __future__ import annotations

import os

from exchange import MachineFault

MAX_COLLECTED_BYTES = 64 << 20
MAX_COLLECTED_FILES = 10_000


class Folder:
    def __init__(self, parent: str) -> None:
        self.path = os.path.join(os.path.realpath(parent), f"juiz-{os.urandom(8).hex()}")
        os.mkdir(self.path, 0o700)
        self.given: set[str] = set()

    def write(self, name: str, data: memoryview) -> None:
        path = os.path.normpath(os.path.join(self.path, name))
        if not path.startswith(self.path + os.sep):
            raise MachineFault(f"{name} is not a path inside the program's folder")
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o700), "wb") as file:
            file.write(data)
        self.given.add(path)

    def collect(self) -> dict[str, bytes]:
        """The files that were not given, as far as the limits allow."""
        files: dict[str, bytes] = {}
        room = MAX_COLLECTED_BYTES
        for parent, _, names in os.walk(self.path):
            for path in (os.path.join(parent, name) for name in sorted(names)):
                size = os.path.getsize(path)
                if path in self.given or size > room or len(files) >= MAX_COLLECTED_FILES:
                    continue
                room -= size
                os.chmod(path, 0o600)
                with open(path, "rb") as file:
                    files[os.path.relpath(path, self.path)] = file.read()
        return files

    def remove(self) -> None:
        remove_tree(self.path)


def remove_tree(path: str) -> None:
    # A tool may have made a folder that its owner cannot enter.
    os.chmod(path, 0o700)
    for entry in list(os.scandir(path)):
        if entry.is_dir(follow_symlinks=False):
            remove_tree(entry.path)
        else:
            os.unlink(entry.path)
    os.rmdir(path)
