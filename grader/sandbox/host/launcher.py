"""Starts confined children."""

from __future__ import annotations

import os
import resource
import signal
import sys
from collections.abc import Iterator
from functools import partial
from typing import Any, Callable, NamedTuple

import libc
from allowed_calls import Permissions
from child import Child, Fork, nearest_limit
from confinement import Confinement, dying_with
from folder import Files, Folder, SessionRoot
from forks import REPLIES, Pipes, closing_the_rest, fork_each
from libc import Step
from limits import Limits
from process_group import ProcessGroup
from work_folder import WorkFolder

# A runtime starts with this and gets more once it is ready, because the C library gives each thread as much again.
STARTING_STACK_BYTES = 8 << 20
# The stack of a program that never says it is ready. It leaves room for some thirty threads.
DIRECT_STACK_BYTES = 64 << 20
# Memory is judged by what is resident. This much more may be reserved, for thread stacks and garbage collectors.
RESERVED_BYTES = 2 << 30
MAX_DESCRIPTORS = 64
MAX_GROUP_DESCRIPTORS = 256
MAX_FILE_BYTES = 64 << 20
# Ends a group's processes if their supervisor is killed before it can.
GROUP_CPU_SECONDS = 600


class Start(NamedTuple):
    limits: Limits
    files: Files | None
    args: tuple[str, ...] = ()
    # The whole of standard input.
    stdin: memoryview | None = None
    # Standard input is a pipe instead, which the supervisor writes to during the run.
    piped: bool = False
    # The command is the program itself. Its channel closes as it starts, or else says why it did not.
    direct: bool = False


class Launcher:
    """Starts the children of one program, which is a Program of ../sandbox.ts."""

    def __init__(
        self,
        program: dict[str, Any],
        files: Files,
        root: SessionRoot,
        confinement: Confinement,
        warm_main: Callable[[], None],
    ) -> None:
        self.program = program
        self.files = files
        self.root = root
        self.confinement = confinement
        self.warm_main = warm_main if program.get("warm") else None
        starts_processes = bool(program.get("mayStartProcesses"))
        writes = bool(program.get("mayWrite"))
        is_tool = writes and not program.get("renewsFolder")
        executes = starts_processes or not self.warm_main
        self.may = Permissions(executes, writes, starts_processes, is_tool, bool(program.get("seesTerminal")))
        # Both are set in the supervisor, for each child to inherit.
        lowering(resource.RLIMIT_CORE, 0)()
        if not program.get("hasSystemLayout"):
            # A variable that was never set often holds part of an address, and a verdict must not go by chance.
            libc.fix_addresses()
        self.work_folder = WorkFolder(root.new_path(), files) if program.get("renewsFolder") else None
        # Runs that need no folder of their own share one, and one Landlock ruleset. Only a work folder can be changed.
        self.shared_folder = self.work_folder or (root.new_folder(files, {}) if files and not self.may.write else None)
        self.shared_ruleset = -1 if self.may.write and not self.work_folder else self.ruleset_for(self.shared_folder)
        if self.warm_main and self.work_folder:
            # Each fork inherits this, which saves it copying the many pages that setting a variable touches.
            os.environ["TMPDIR"] = self.work_folder.path

    def ruleset_for(self, folder: Folder | None) -> int:
        return self.confinement.ruleset_for(self.may, self.program["readable"], folder.path if folder else None)

    def needs_own_folder(self, start: Start) -> bool:
        return not self.work_folder and (self.may.write or bool(start.files))

    def adopt(self, fork: Fork) -> Child:
        return (ProcessGroup if self.may.start_processes else Child)(fork)

    def fork(self, start: Start, wanted: int = 1) -> list[Fork]:
        """At least one fork. A run with a folder of its own gets no more, since a fork is confined to its folder."""
        if not self.needs_own_folder(start):
            return self.fork_in(self.shared_folder, self.shared_ruleset, start, wanted)
        folder = self.root.new_folder(self.files, start.files or {})
        ruleset = self.ruleset_for(folder)
        try:
            return [fork._replace(own_folder=folder) for fork in self.fork_in(folder, ruleset, start, 1)]
        finally:
            os.close(ruleset)

    def fork_in(self, folder: Folder | None, ruleset: int, start: Start, wanted: int) -> list[Fork]:
        pipes: list[Pipes] = []
        pids: list[int] = []
        try:
            for _ in range(wanted):
                pipes.append(Pipes(start.stdin, start.piped))
            first = dying_with(os.getpid())
            last = [*self.confining(folder, ruleset, start.limits), *self.running(folder, start)]
            plans = [[*first, *own.placing(keeps_channel=not start.direct), *last] for own in pipes]
            pids = fork_each(plans, complaints=REPLIES if start.direct else 2)
        finally:
            for own in pipes:
                own.close_theirs()
            for unused in pipes[len(pids) :]:
                unused.close_ours()
        return [Fork(pid, *own.ours, None, folder if self.may.write else None) for pid, own in zip(pids, pipes)]

    def confining(self, folder: Folder | None, ruleset: int, limits: Limits) -> list[Step]:
        return [
            *([partial(os.dup2, 1, 2)] if self.program.get("mergesStderr") else []),
            *([partial(os.chdir, os.fsencode(folder.path))] if folder else []),
            *self.limiting(folder, limits),
            *self.confinement.entering(self.may, ruleset),
            closing_the_rest(),
            lowering(resource.RLIMIT_NOFILE, MAX_GROUP_DESCRIPTORS if self.may.start_processes else MAX_DESCRIPTORS),
        ]

    def limiting(self, folder: Folder | None, limits: Limits) -> Iterator[Step]:
        if not self.program.get("reservesAddresses"):
            yield lowering(resource.RLIMIT_DATA, 2 * limits.memory_bytes + RESERVED_BYTES)
        if self.may.start_processes:
            yield partial(os.setpgid, 0, 0)
            yield lowering(resource.RLIMIT_CPU, GROUP_CPU_SECONDS)
        if self.work_folder:
            # The process may outlive this run's files, so what it is given later cannot be allowed for.
            yield lowering(resource.RLIMIT_FSIZE, MAX_FILE_BYTES)
        elif folder and self.may.write:
            # A file can pass the limit by one byte, so that it shows even if the program ignores the error.
            yield lowering(resource.RLIMIT_FSIZE, min(folder.given_bytes + limits.written_bytes + 1, MAX_FILE_BYTES))

    def running(self, folder: Folder | None, start: Start) -> Iterator[Step]:
        added_env = {"TMPDIR": folder.path} if folder and self.may.write else {}
        if self.warm_main:
            yield partial(sys.argv.__setitem__, slice(1, None), start.args)
            if added_env and not self.work_folder:
                yield partial(os.environ.update, added_env)
            yield self.warm_main
            yield partial(os._exit, 0)
            return
        is_deep = start.direct and not self.program.get("hasSystemLayout")
        stack = nearest_limit(resource.RLIMIT_STACK, DIRECT_STACK_BYTES if is_deep else STARTING_STACK_BYTES)
        yield partial(resource.setrlimit, resource.RLIMIT_STACK, stack)
        # Restores the two signals that Python ignores, because a program would inherit that.
        for number in (signal.SIGPIPE, signal.SIGXFSZ):
            yield libc.step("signal", "signal", number, signal.SIG_DFL)
        command = self.program["command"]
        yield partial(os.execve, command[0], [*command, *start.args], {**self.program["env"], **added_env})


def lowering(which: int, value: int) -> Step:
    soft, _ = nearest_limit(which, value)
    return partial(resource.setrlimit, which, (soft, soft))
