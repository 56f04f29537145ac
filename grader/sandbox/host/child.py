"""A confined process: how it is started, and what the supervisor can read about it from outside."""

from __future__ import annotations

import contextlib
import os
import re
import resource
import select
import signal
import time
from typing import Any, Callable, NoReturn

import channel
from confinement import Confinement, die_with_parent

STACK_BYTES = 512 << 20
# What the C library also gives each thread, which is why a program starts with it and gets more later.
STARTING_STACK_BYTES = 8 << 20
# Memory is judged by what is resident. This much more may be reserved, for thread stacks and garbage collectors.
RESERVED_BYTES = 2 << 30
MAX_DESCRIPTORS = 64
# Anchored to line starts, because the first line is a name that the program chooses.
STATUS = re.compile(rb"\nState:\s*(\w).*?\nVmHWM:\s*(\d+).*?\nThreads:\s*(\d+)", re.DOTALL)
STATUS_BYTES = 1 << 16
AWAKE = b"RD"


class Child:
    def __init__(self, pid: int, stdout: int, stderr: int, requests: int, replies: int) -> None:
        self.pid = pid
        self.stdout, self.stderr, self.requests, self.replies = stdout, stderr, requests, replies
        self.status_file = os.open(f"/proc/{pid}/status", os.O_RDONLY)
        # The kernel's name for the CPU clock of another process, as clock_getcpuclockid computes it.
        self.clock = (~pid << 3) | 2
        self.alive = True
        self.wait_status = 0
        self.final_cpu_ms = 0.0
        self.charged_cpu_ms = 0.0
        self.baseline_kb = 0
        self.poller = select.poll()
        for descriptor in (replies, stdout, stderr, channel.INPUT):
            self.poller.register(descriptor, select.POLLIN)
        for descriptor in (replies, stdout, stderr, requests):
            os.set_blocking(descriptor, False)

    def mark_ready(self) -> None:
        """From here on, time and memory are the student's."""
        self.baseline_kb = self.look()[1]
        raise_stack_limit(self.pid, STACK_BYTES)

    def cpu_ms(self) -> float:
        return time.clock_gettime(self.clock) * 1000 if self.alive else self.final_cpu_ms

    def look(self, every_thread: bool = False) -> tuple[bool, int, int]:
        """Whether it is asleep, its peak resident memory in KB, and its number of threads."""
        if not self.alive:
            return True, 0, 0
        found = STATUS.search(os.pread(self.status_file, STATUS_BYTES, 0))
        # The first thread may have ended, or be waiting for another that is waiting for a core.
        if not found or (every_thread and found[1] not in AWAKE and int(found[3]) > 1):
            found = self.busiest_thread()
        if not found:
            return True, 0, 0
        return found[1] not in AWAKE, int(found[2]), int(found[3])

    def busiest_thread(self) -> re.Match[bytes] | None:
        found = None
        for thread in os.listdir(f"/proc/{self.pid}/task"):
            with contextlib.suppress(OSError), open(f"/proc/{self.pid}/task/{thread}/status", "rb", 0) as status:
                found = STATUS.search(status.read(STATUS_BYTES)) or found
            if found and found[1] in AWAKE:
                break
        return found

    def pause(self) -> None:
        """Stops it between batches, when nobody is watching its threads."""
        if self.alive:
            os.kill(self.pid, signal.SIGSTOP)

    def resume(self) -> None:
        # Resets the peak. Without it, the peak only stays higher, and a failure is confirmed in a new process.
        with contextlib.suppress(OSError), open(f"/proc/{self.pid}/clear_refs", "wb", buffering=0) as refs:
            refs.write(b"5")
        os.kill(self.pid, signal.SIGCONT)

    def reap(self, options: int) -> None:
        pid, status, usage = os.wait4(self.pid, options)
        if pid:
            self.alive, self.wait_status = False, status
            self.final_cpu_ms = (usage.ru_utime + usage.ru_stime) * 1000

    def kill(self) -> None:
        if self.alive:
            os.kill(self.pid, signal.SIGKILL)
            self.reap(0)

    def close(self) -> None:
        self.kill()
        for descriptor in (self.stdout, self.stderr, self.requests, self.replies, self.status_file):
            os.close(descriptor)


class Launcher:
    """Starts the children of one program."""

    def __init__(self, program: dict[str, Any], confinement: Confinement, warm_main: Callable[[], None]) -> None:
        self.program = program
        self.warm_main = warm_main if program.get("warm") else None
        self.confine = confinement.prepare(program["readable"], may_execute=not self.warm_main)

    def launch(self, memory_bytes: int) -> Child:
        stdout, stderr, requests, replies = os.pipe(), os.pipe(), os.pipe(), os.pipe()
        theirs = [stdout[1], stderr[1], requests[0], replies[1]]
        supervisor = os.getpid()
        pid = os.fork()
        if pid == 0:
            self.become_child(supervisor, theirs, memory_bytes)
        for descriptor in theirs:
            os.close(descriptor)
        return Child(pid, stdout[0], stderr[0], requests[1], replies[0])

    def become_child(self, supervisor: int, descriptors: list[int], memory_bytes: int) -> NoReturn:
        try:
            die_with_parent(supervisor)
            for target, descriptor in enumerate(descriptors, start=1):
                os.dup2(descriptor, target)
            lower_limit(resource.RLIMIT_DATA, 2 * memory_bytes + RESERVED_BYTES)
            self.confine()
            os.closerange(len(descriptors) + 1, 256)
            lower_limit(resource.RLIMIT_NOFILE, MAX_DESCRIPTORS)
            lower_limit(resource.RLIMIT_CORE, 0)
            if self.warm_main:
                self.warm_main()
                os._exit(0)
            raise_stack_limit(0, STARTING_STACK_BYTES)
            os.execve(self.program["command"][0], self.program["command"], self.program["env"])
        except BaseException as error:
            os.write(2, repr(error).encode())
        finally:
            os._exit(70)


def lower_limit(which: int, value: int) -> None:
    hard = resource.getrlimit(which)[1]
    value = value if hard == resource.RLIM_INFINITY else min(value, hard)
    resource.setrlimit(which, (value, value))


def raise_stack_limit(pid: int, value: int) -> None:
    hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
    resource.prlimit(pid, resource.RLIMIT_STACK, (value if hard == resource.RLIM_INFINITY else min(value, hard), hard))
