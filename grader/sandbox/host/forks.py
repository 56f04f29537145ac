"""Forks the supervisor, and has each fork take its steps.

A fork copies each page of memory that it writes to, and Python writes to every object that it uses. So the supervisor
works out all that a fork must do, as a list of ready calls, and the fork does little but make them.
"""

from __future__ import annotations

import os
from functools import partial
from typing import NoReturn

import libc
from libc import Step

REQUESTS = 3
REPLIES = 4


class Pipes:
    """The descriptors of one child. Standard input is a pipe, or else the given bytes, or else the supervisor's."""

    def __init__(self, stdin: memoryview | None, is_piped: bool) -> None:
        stdout, stderr, requests, replies = os.pipe(), os.pipe(), os.pipe(), os.pipe()
        # The child's ends, by the number that each gets there.
        self.theirs = {1: stdout[1], 2: stderr[1], REQUESTS: requests[0], REPLIES: replies[1]}
        feed = -1
        if is_piped:
            self.theirs[0], feed = os.pipe()
        elif stdin is not None:
            self.theirs[0] = sealed_file(stdin)
        # The supervisor's ends, in the order of a Fork's fields.
        self.ours = feed, stdout[0], stderr[0], requests[1], replies[0]

    def placing(self, keeps_channel: bool) -> list[Step]:
        """Unless it `keeps_channel`, the requests and the replies are closed when the child executes a program."""
        return [
            partial(os.dup2, end, number, keeps_channel or number < REQUESTS) for number, end in self.theirs.items()
        ]

    def close_theirs(self) -> None:
        for end in self.theirs.values():
            os.close(end)

    def close_ours(self) -> None:
        for end in self.ours:
            if end >= 0:
                os.close(end)


def closing_the_rest() -> Step:
    """Closes every descriptor past the replies that is open now, so make this step after the pipes of all the forks."""
    return partial(os.closerange, REPLIES + 1, max(map(int, os.listdir("/proc/self/fd"))) + 1)


def fork_each(plans: list[list[Step]], complaints: int) -> list[int]:
    """Returns the new processes' ids. They are fewer than the plans if the machine has no room for more.

    A fork whose step fails says why on the descriptor `complaints`. The loop is kept this bare because each fork makes
    the supervisor copy its own pages again.
    """
    pids: list[int] = []
    try:
        for steps in plans:
            pids.append(os.fork() or become_child(steps, complaints))
    except OSError:
        if not pids:
            raise
    return pids


def become_child(steps: list[Step], complaints: int) -> NoReturn:
    """The last step is the program, which must not return."""
    try:
        libc.take(steps)
    except BaseException as error:
        os.write(complaints, repr(error).encode())
    finally:
        os._exit(70)


def sealed_file(data: memoryview) -> int:
    """Puts the data in a read-only memory file, which can be rewound, and opens as /dev/stdin under Landlock."""
    descriptor = libc.memory_file(b"input")
    while data:
        data = data[os.write(descriptor, data) :]
    os.lseek(descriptor, 0, os.SEEK_SET)
    libc.seal(descriptor)
    return descriptor
