"""The private folders in which programs start. Landlock lets a program make only plain files and folders in one."""

from __future__ import annotations

import contextlib
import itertools
import os
import stat
from collections.abc import Iterator
from typing import Any

from fault import MachineFault
from limits import Limits

Files = dict[str, memoryview]

# A longer path counts as passing the limits, because the kernel would soon refuse to open it by name.
LONGEST_PATH = 2048


class SessionRoot:
    """Holds a session's folders. It is made on first use, and the grader removes it if the supervisor is killed."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.exists = False

    def new_folder(self, program_files: Files, run_files: Files) -> Folder:
        return Folder(self.new_path(), program_files, run_files)

    def new_path(self) -> str:
        if not self.exists:
            os.mkdir(self.path, 0o700)
            self.exists = True
        # The name is random because `stat` works on any path, and would tell a program the sizes of its peer's files.
        return os.path.join(os.path.realpath(self.path), os.urandom(8).hex())

    def remove(self) -> None:
        if self.exists:
            self.exists = False
            remove_tree(self.path)


class Folder:
    def __init__(self, path: str, program_files: Files, run_files: Files) -> None:
        self.path = path
        os.mkdir(path, 0o700)
        self.device = os.stat(path).st_dev
        self.program_paths = {self.write(name, data) for name, data in program_files.items()}
        for name, data in run_files.items():
            self.write(name, data)
        self.given_bytes = sum(map(len, [*program_files.values(), *run_files.values()]))
        self.given_entries = sum(1 for _ in self.entries())

    def path_of(self, name: str) -> str:
        path = os.path.normpath(os.path.join(self.path, name))
        if not path.startswith(self.path + os.sep):
            raise MachineFault(f"{name} is not a path inside the program's folder")
        return path

    def write(self, name: str, data: memoryview) -> str:
        path = self.path_of(name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o700), "wb") as file:
            file.write(data)
        return path

    def entries(self) -> Iterator[tuple[str, os.stat_result]]:
        """Yields every file and folder in it. The program may be running, so whatever vanishes is passed over."""
        pending = [self.path]
        while pending:
            with contextlib.suppress(FileNotFoundError, NotADirectoryError, PermissionError):
                parent = pending.pop()
                for entry in os.scandir(parent):
                    with contextlib.suppress(FileNotFoundError, NotADirectoryError):
                        status = entry.stat(follow_symlinks=False)
                        open_to_owner(entry.path, status)
                        yield entry.path, status
                        if stat.S_ISDIR(status.st_mode) and len(entry.path) <= LONGEST_PATH:
                            pending.append(entry.path)

    def is_over(self, limits: Limits, pids: list[int]) -> bool:
        """Whether it has grown past the limits, counting the deleted files that these processes still hold open."""
        spare_bytes = self.given_bytes + limits.written_bytes
        spare_entries = self.given_entries + limits.written_files
        counted = set()
        for path, status in itertools.chain(self.entries(), self.deleted_files(pids)):
            if status.st_ino in counted:
                continue
            counted.add(status.st_ino)
            spare_bytes -= status.st_size if stat.S_ISREG(status.st_mode) else 0
            spare_entries -= 1
            if spare_bytes < 0 or spare_entries < 0 or len(path) > LONGEST_PATH:
                return True
        return False

    def deleted_files(self, pids: list[int]) -> Iterator[tuple[str, os.stat_result]]:
        for pid in pids:
            with contextlib.suppress(OSError):
                # Standard input is a deleted file too, but lies in memory, which is another device.
                for descriptor in os.scandir(f"/proc/{pid}/fd"):
                    with contextlib.suppress(OSError):
                        status = descriptor.stat()
                        if status.st_nlink == 0 and status.st_dev == self.device:
                            yield descriptor.path, status

    def has_changed(self) -> bool:
        """False only if it is known to be as it was given."""
        return True

    def is_reported(self, path: str) -> bool:
        return path not in self.program_paths

    def report(self, limits: Limits, pids: list[int]) -> tuple[dict[str, bytes], dict[str, Any]]:
        """The files of a measurement, and any other facts of it. `pids` are the processes that are still alive."""
        return self.collect(limits), {}

    def collect(self, limits: Limits) -> dict[str, bytes]:
        """Reads the files that are reported. It stops at the limits, in case a thread is still writing."""
        files = {}
        spare_bytes = self.given_bytes + limits.written_bytes
        for path, status in itertools.islice(self.entries(), self.given_entries + limits.written_files):
            if stat.S_ISREG(status.st_mode) and self.is_reported(path):
                with contextlib.suppress(FileNotFoundError, NotADirectoryError, IsADirectoryError, PermissionError):
                    with open(path, "rb") as file:
                        data = file.read(min(status.st_size, spare_bytes))
                    files[os.path.relpath(path, self.path)] = data
                    spare_bytes -= len(data)
        return files

    def remove(self) -> None:
        remove_tree(self.path)


def open_to_owner(path: str, status: os.stat_result) -> None:
    """A program may make a file or a folder with a mode that would keep the supervisor out."""
    needed = 0o700 if stat.S_ISDIR(status.st_mode) else 0o400
    if status.st_mode & needed != needed:
        os.chmod(path, status.st_mode | needed)


def remove_tree(root: str) -> None:
    """Moves each folder up to the root before emptying it, so that no depth is too much for a path or the stack."""
    pending = [root]
    while pending:
        folder = pending.pop()
        for entry in list(os.scandir(folder)):
            if entry.is_dir(follow_symlinks=False):
                os.chmod(entry.path, 0o700)
                pending.append(os.path.join(root, os.urandom(8).hex()))
                os.rename(entry.path, pending[-1])
            else:
                os.unlink(entry.path)
        if folder != root:
            os.rmdir(folder)
    os.rmdir(root)
