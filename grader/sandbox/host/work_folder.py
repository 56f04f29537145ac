"""A folder that serves all of a session's runs, and is put back as it should be before each request.

Every file and folder that is placed in it is dated long ago. A program cannot set a date, so a few calls of `lstat`
tell whether it has touched anything, and a program that uses no files pays for nothing more.
"""

from __future__ import annotations

import contextlib
import os
from typing import Any

from fault import MachineFault
from folder import Files, Folder, open_to_owner, remove_tree
from limits import Limits

PLACED_SECONDS = 1_000_000_000
# Descriptors are given out lowest first, so a process that has this one has left many files open, and will run out.
CLUTTERED_DESCRIPTOR = 40
LEAST_FREE_BYTES = 1 << 20

Stamp = tuple[int, int]


class WorkFolder(Folder):
    def __init__(self, path: str, program_files: Files) -> None:
        super().__init__(path, {}, {})
        self.program_files = self.by_path(program_files)
        self.run_files: Files = {}
        # What the opening request left, for the requests after it that have no files of their own.
        self.kept: Files = {}
        # The files that the opening request left open for writing, which the next request must find as they are.
        self.held: set[str] = set()
        self.placed: dict[str, memoryview] = {}
        self.stamps: dict[str, Stamp | None] = {}
        self.is_touched = True

    def by_path(self, files: Files) -> dict[str, memoryview]:
        return {self.path_of(name): data for name, data in files.items()}

    def has_changed(self) -> bool:
        self.is_touched = bool(self.held) or any(stamp_of(path) != stamp for path, stamp in self.stamps.items())
        return self.is_touched

    def begin(self, files: Files | None) -> None:
        """Readies it for a new process or an opening request. What ran last may have written since the last look."""
        self.kept = {}
        self.held = set()
        self.is_touched = self.is_touched or self.has_changed()
        self.renew(files)

    def after_opening(self, files: Files | None, limits: Limits, pids: list[int]) -> None:
        if not self.is_touched:
            return
        self.held = {self.path_of(name) for pid in pids for name in self.open_for_writing(pid)}
        if files is None:
            self.kept = {name: memoryview(data) for name, data in self.collect(limits).items()}

    def renew(self, files: Files | None) -> None:
        """Leaves in it the program's files and these, which replace any of the same name, and nothing else."""
        files = self.kept if files is None else files
        if not (self.is_touched or files or self.run_files):
            return
        # Once it is loaded, a process may write to these at any call, so they stay until it loads again.
        held = {path for path in self.held if os.path.isfile(path)}
        wanted = {
            path: data for path, data in {**self.program_files, **self.by_path(files)}.items() if path not in held
        }
        folders = {self.path, *(parent for path in [*wanted, *held] for parent in self.parents_of(path))}
        intact = {path for path, data in wanted.items() if self.is_intact(path) and is_same(self.placed[path], data)}
        self.sweep(self.path, folders, intact | held)
        for path in wanted.keys() - intact:
            self.write(path, wanted[path])
        for path in folders | wanted.keys() - intact:
            os.utime(path, (PLACED_SECONDS, PLACED_SECONDS))
        self.stamps = {path: stamp_of(path) for path in [*folders, *wanted]}
        self.placed = wanted
        self.run_files = files
        self.given_bytes = sum(map(len, wanted.values()))
        self.given_entries = len(self.stamps) - 1
        self.is_touched = bool(held)

    def parents_of(self, path: str) -> list[str]:
        parts = path[len(self.path) + 1 :].split(os.sep)
        return [os.sep.join([self.path, *parts[:depth]]) for depth in range(1, len(parts))]

    def is_intact(self, path: str) -> bool:
        return path in self.placed and stamp_of(path) == self.stamps[path]

    def sweep(self, parent: str, folders: set[str], files: set[str]) -> None:
        """Removes all but these folders and files."""
        for entry in list(os.scandir(parent)):
            if not entry.is_dir(follow_symlinks=False):
                if entry.path not in files:
                    os.unlink(entry.path)
                continue
            open_to_owner(entry.path, entry.stat())
            if entry.path in folders:
                self.sweep(entry.path, folders, files)
            else:
                remove_tree(entry.path)

    def is_reported(self, path: str) -> bool:
        return not self.is_intact(path)

    def report(self, limits: Limits, pids: list[int]) -> tuple[dict[str, bytes], dict[str, Any]]:
        facts: dict[str, Any] = {}
        if (self.placed or self.is_touched) and any(is_cluttered(pid) for pid in pids):
            facts["isCluttered"] = True
        # A process that has replied was looked at as it did so.
        if not (self.is_touched if pids else self.has_changed()):
            return {}, facts
        self.refuse_full_disk()
        removed = [path for path in self.placed if not os.path.isfile(path)]
        facts["removedFiles"] = [os.path.relpath(path, self.path) for path in removed]
        facts["openFiles"] = [name for pid in pids for name in self.open_for_writing(pid)]
        return self.collect(limits), facts

    def refuse_full_disk(self) -> None:
        """A write that failed for want of room is no fault of the program's."""
        disk = os.statvfs(self.path)
        if disk.f_blocks and disk.f_bavail * disk.f_frsize < LEAST_FREE_BYTES:
            raise MachineFault(f"the disk that holds {os.path.dirname(self.path)} is full")

    def open_for_writing(self, pid: int) -> list[str]:
        names = []
        with contextlib.suppress(OSError):
            for descriptor in os.scandir(f"/proc/{pid}/fd"):
                with contextlib.suppress(OSError):
                    target = os.readlink(descriptor.path)
                    # The link's own mode is the one in which the file was opened.
                    if target.startswith(self.path + os.sep) and os.lstat(descriptor.path).st_mode & 0o200:
                        names.append(os.path.relpath(target, self.path))
        return names


def stamp_of(path: str) -> Stamp | None:
    try:
        status = os.lstat(path)
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns


def is_same(first: memoryview, second: memoryview) -> bool:
    """Compares copies, because views are compared an item at a time."""
    return first is second or (len(first) == len(second) and bytes(first) == bytes(second))


def is_cluttered(pid: int) -> bool:
    return os.access(f"/proc/{pid}/fd/{CLUTTERED_DESCRIPTOR}", os.F_OK)
