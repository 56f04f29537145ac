"""Starts confined children."""

from __future__ import annotations

import os
import resource
import signal
import sys
from typing import Any, Callable, NamedTuple, NoReturn

import libc
from child import Child, raise_stack_limit
from confinement import Confinement, die_with_parent
from process_group import ProcessGroup

# What the C library also gives each thread, which is why a runtime starts with it and gets more once it is ready.
STARTING_STACK_BYTES = 8 << 20
# For a program that never says it is ready. It leaves room for some thirty threads.
DIRECT_STACK_BYTES = 64 << 20
# Memory is judged by what is resident. This much more may be reserved, for thread stacks and garbage collectors.
RESERVED_BYTES = 2 << 30
MAX_DESCRIPTORS, MAX_TOOL_DESCRIPTORS = 64, 256
MAX_FILE_BYTES = 64 << 20
# Ends a tool's processes if their supervisor is killed before it can.
TOOL_CPU_SECONDS = 600
REQUESTS, REPLIES = 3, 4


class Start(NamedTuple):
    memory_bytes: int
    args: tuple[str, ...] = ()
    stdin: memoryview | None = None
    # The command is the program itself. Its channel closes as it starts, or else says why it did not.
    direct: bool = False


# A process id, and our ends of its standard output, standard error, requests and replies.
Fork = tuple[int, int, int, int, int]


class Launcher:
    """Starts the children of one program."""

    def __init__(
        self, program: dict[str, Any], folder: str | None, confinement: Confinement, warm_main: Callable[[], None]
    ) -> None:
        self.program, self.folder = program, folder
        self.is_tool = bool(program.get("isTool"))
        self.warm_main = warm_main if program.get("warm") else None
        # Here, for each child to inherit.
        lower_limit(resource.RLIMIT_CORE, 0)
        if not self.is_tool:
            # A variable that was never set often holds part of an address, and a verdict must not go by chance.
            libc.fix_addresses()
        readable = [*program["readable"], *([folder] if folder else [])]
        self.confine = confinement.prepare(readable, not self.warm_main, folder if self.is_tool else None)

    def adopt(self, fork: Fork) -> Child:
        return (ProcessGroup if self.is_tool else Child)(*fork)

    def fork(self, start: Start) -> Fork:
        stdout, stderr, requests, replies = os.pipe(), os.pipe(), os.pipe(), os.pipe()
        theirs = {1: stdout[1], 2: stderr[1], REQUESTS: requests[0], REPLIES: replies[1]}
        if start.stdin is not None:
            theirs[0] = sealed_file(start.stdin)
        supervisor = os.getpid()
        pid = os.fork()
        if pid == 0:
            self.become_child(supervisor, theirs, start)
        for descriptor in theirs.values():
            os.close(descriptor)
        return pid, stdout[0], stderr[0], requests[1], replies[0]

    def become_child(self, supervisor: int, descriptors: dict[int, int], start: Start) -> NoReturn:
        try:
            die_with_parent(supervisor)
            for target, descriptor in descriptors.items():
                os.dup2(descriptor, target, inheritable=target < REQUESTS or not start.direct)
            if self.folder:
                os.chdir(self.folder)
            if self.is_tool:
                become_tool()
            lower_limit(resource.RLIMIT_DATA, 2 * start.memory_bytes + RESERVED_BYTES)
            self.confine()
            os.closerange(REPLIES + 1, 256)
            lower_limit(resource.RLIMIT_NOFILE, MAX_TOOL_DESCRIPTORS if self.is_tool else MAX_DESCRIPTORS)
            self.run(start)
        except BaseException as error:
            os.write(REPLIES if start.direct else 2, repr(error).encode())
        finally:
            os._exit(70)

    def run(self, start: Start) -> NoReturn:
        if self.warm_main:
            sys.argv[1:] = start.args
            self.warm_main()
            os._exit(0)
        raise_stack_limit(0, DIRECT_STACK_BYTES if start.direct and not self.is_tool else STARTING_STACK_BYTES)
        # Python ignores both, and a program would inherit that.
        for number in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(number, signal.SIG_DFL)
        env = {**self.program["env"], **({"TMPDIR": self.folder} if self.is_tool else {})}
        os.execve(self.program["command"][0], [*self.program["command"], *start.args], env)


def become_tool() -> None:
    os.setpgid(0, 0)
    os.dup2(1, 2)
    lower_limit(resource.RLIMIT_FSIZE, MAX_FILE_BYTES)
    lower_limit(resource.RLIMIT_CPU, TOOL_CPU_SECONDS)


def sealed_file(data: memoryview) -> int:
    """Unlike a pipe it can be rewound, and unlike a file on disk it opens as /dev/stdin under Landlock."""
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
