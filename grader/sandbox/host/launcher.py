"""Starts confined children."""

from __future__ import annotations

import os
import resource
import signal
import sys
from typing import Any, Callable, NamedTuple, NoReturn

import libc
from allowed_calls import Permissions
from child import Child, Fork, raise_stack_limit
from confinement import Confinement, die_with_parent
from folder import Files, Folder, SessionRoot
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
REQUESTS = 3
REPLIES = 4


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
        lower_limit(resource.RLIMIT_CORE, 0)
        if not program.get("hasSystemLayout"):
            # A variable that was never set often holds part of an address, and a verdict must not go by chance.
            libc.fix_addresses()
        self.work_folder = WorkFolder(root.new_path(), files) if program.get("renewsFolder") else None
        # Runs that need no folder of their own share one, and one Landlock ruleset. Only a work folder can be changed.
        self.shared_folder = self.work_folder or (root.new_folder(files, {}) if files and not self.may.write else None)
        self.shared_ruleset = -1 if self.may.write and not self.work_folder else self.ruleset_for(self.shared_folder)
        self.filter = confinement.filter_for(self.may)
        if self.warm_main and self.work_folder:
            # Each fork inherits this, which saves it copying the many pages that setting a variable touches.
            os.environ["TMPDIR"] = self.work_folder.path

    def ruleset_for(self, folder: Folder | None) -> int:
        return self.confinement.ruleset_for(self.may, self.program["readable"], folder.path if folder else None)

    def needs_own_folder(self, start: Start) -> bool:
        return not self.work_folder and (self.may.write or bool(start.files))

    def adopt(self, fork: Fork) -> Child:
        return (ProcessGroup if self.may.start_processes else Child)(fork)

    def fork(self, start: Start) -> Fork:
        if not self.needs_own_folder(start):
            return self.fork_in(self.shared_folder, self.shared_ruleset, start)
        folder = self.root.new_folder(self.files, start.files or {})
        ruleset = self.ruleset_for(folder)
        try:
            return self.fork_in(folder, ruleset, start)._replace(own_folder=folder)
        finally:
            os.close(ruleset)

    def fork_in(self, folder: Folder | None, ruleset: int, start: Start) -> Fork:
        stdout, stderr, requests, replies = (os.pipe() for _ in range(4))
        theirs = {1: stdout[1], 2: stderr[1], REQUESTS: requests[0], REPLIES: replies[1]}
        stdin = -1
        if start.piped:
            theirs[0], stdin = os.pipe()
        elif start.stdin is not None:
            theirs[0] = sealed_file(start.stdin)
        supervisor = os.getpid()
        pid = os.fork()
        if pid == 0:
            self.become_child(supervisor, theirs, folder, ruleset, start)
        for descriptor in theirs.values():
            os.close(descriptor)
        return Fork(pid, stdin, stdout[0], stderr[0], requests[1], replies[0], None, folder if self.may.write else None)

    def become_child(
        self, supervisor: int, descriptors: dict[int, int], folder: Folder | None, ruleset: int, start: Start
    ) -> NoReturn:
        try:
            die_with_parent(supervisor)
            for target, descriptor in descriptors.items():
                os.dup2(descriptor, target, inheritable=target < REQUESTS or not start.direct)
            if self.program.get("mergesStderr"):
                os.dup2(1, 2)
            if folder:
                os.chdir(folder.path)
            self.limit_self(folder, start.limits)
            self.confinement.enter(ruleset, self.filter)
            os.closerange(REPLIES + 1, 256)
            lower_limit(resource.RLIMIT_NOFILE, MAX_GROUP_DESCRIPTORS if self.may.start_processes else MAX_DESCRIPTORS)
            self.run(start, {"TMPDIR": folder.path} if folder and self.may.write else {})
        except BaseException as error:
            os.write(REPLIES if start.direct else 2, repr(error).encode())
        finally:
            os._exit(70)

    def limit_self(self, folder: Folder | None, limits: Limits) -> None:
        if not self.program.get("reservesAddresses"):
            lower_limit(resource.RLIMIT_DATA, 2 * limits.memory_bytes + RESERVED_BYTES)
        if self.may.start_processes:
            os.setpgid(0, 0)
            lower_limit(resource.RLIMIT_CPU, GROUP_CPU_SECONDS)
        if self.work_folder:
            # The process may outlive this run's files, so what it is given later cannot be allowed for.
            lower_limit(resource.RLIMIT_FSIZE, MAX_FILE_BYTES)
        elif folder and self.may.write:
            # A file can pass the limit by one byte, so that it shows even if the program ignores the error.
            lower_limit(resource.RLIMIT_FSIZE, min(folder.given_bytes + limits.written_bytes + 1, MAX_FILE_BYTES))

    def run(self, start: Start, added_env: dict[str, str]) -> NoReturn:
        if self.warm_main:
            sys.argv[1:] = start.args
            if added_env and not self.work_folder:
                os.environ.update(added_env)
            self.warm_main()
            os._exit(0)
        is_deep = start.direct and not self.program.get("hasSystemLayout")
        raise_stack_limit(0, DIRECT_STACK_BYTES if is_deep else STARTING_STACK_BYTES)
        # Restores the two signals that Python ignores, because a program would inherit that.
        for number in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(number, signal.SIG_DFL)
        command = self.program["command"]
        os.execve(command[0], [*command, *start.args], {**self.program["env"], **added_env})


def sealed_file(data: memoryview) -> int:
    """Puts the data in a read-only memory file, which can be rewound, and opens as /dev/stdin under Landlock."""
    descriptor = libc.memory_file(b"input")
    while data:
        data = data[os.write(descriptor, data) :]
    os.lseek(descriptor, 0, os.SEEK_SET)
    libc.seal(descriptor)
    return descriptor


def lower_limit(which: int, value: int) -> None:
    hard = resource.getrlimit(which)[1]
    value = value if hard == resource.RLIM_INFINITY else min(value, hard)
    resource.setrlimit(which, (value, value))
