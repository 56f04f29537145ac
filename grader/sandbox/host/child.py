"""A confined process: what the supervisor can read about it from outside, and do to it."""

from __future__ import annotations

import contextlib
import os
import re
import resource
import select
import signal
import time
from typing import NamedTuple

import channel
import libc
from folder import Folder

STACK_BYTES = 512 << 20
INHERITED_SLACK_KB = 1024
# Reads /proc/PID/status. It is anchored to line starts, because the first line is the program's own name.
STATUS = re.compile(rb"\nState:\s*(\w).*?\nVmHWM:\s*(\d+).*?\nThreads:\s*(\d+)", re.DOTALL)
STATUS_BYTES = 1 << 16
AWAKE = b"RD"


class Fork(NamedTuple):
    """A new process, and the supervisor's ends of its pipes."""

    pid: int
    # -1 unless its standard input is a pipe.
    stdin: int
    stdout: int
    stderr: int
    requests: int
    replies: int
    # A folder that is removed with it.
    own_folder: Folder | None = None
    # The folder in which it may write.
    written_folder: Folder | None = None


class Child:
    def __init__(self, fork: Fork) -> None:
        pid, self.stdin, self.stdout, self.stderr, self.requests, self.replies, self.own_folder, written = fork
        self.pid = pid
        self.written_folder = written
        self.exit_watch = -1
        self.status_file = os.open(f"/proc/{pid}/status", os.O_RDONLY)
        # The kernel's name for the CPU clock of another process, as clock_getcpuclockid computes it.
        self.clock = (~pid << 3) | 2
        self.alive = True
        self.wait_status = 0
        self.final_cpu_ms = 0.0
        self.final_peak_kb = 0
        self.charged_cpu_ms = 0.0
        self.baseline_kb = 0
        self.poll_with(select.poll())
        for descriptor in self.descriptors():
            os.set_blocking(descriptor, False)

    def descriptors(self) -> list[int]:
        every = (self.stdin, self.stdout, self.stderr, self.requests, self.replies, self.exit_watch)
        return [descriptor for descriptor in every if descriptor >= 0]

    def poll_with(self, poller: select.poll) -> None:
        self.poller = poller
        for descriptor in (self.replies, self.stdout, self.stderr, channel.INPUT):
            poller.register(descriptor, select.POLLIN)

    def stop_polling(self, descriptor: int) -> None:
        # Registering first makes this safe to repeat.
        self.poller.register(descriptor)
        self.poller.unregister(descriptor)

    def watch_exit(self) -> None:
        self.exit_watch = libc.watch_exit(self.pid)
        self.poller.register(self.exit_watch, select.POLLIN)

    def close_stdin(self) -> None:
        if self.stdin >= 0:
            self.stop_polling(self.stdin)
            os.close(self.stdin)
            self.stdin = -1

    def pids(self) -> list[int]:
        return [self.pid] if self.alive else []

    def thread_folders(self) -> list[str]:
        """The folder in /proc of each of its threads."""
        folders: list[str] = []
        for pid in self.pids():
            with contextlib.suppress(OSError):
                folders += (f"/proc/{pid}/task/{thread}" for thread in os.listdir(f"/proc/{pid}/task"))
        return folders

    def send_signal(self, number: int) -> None:
        os.kill(self.pid, number)

    def mark_ready(self) -> None:
        """From here on, time and memory are the student's."""
        self.baseline_kb = self.look()[1]
        resource.prlimit(self.pid, resource.RLIMIT_STACK, nearest_limit(resource.RLIMIT_STACK, STACK_BYTES))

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
            self.send_signal(signal.SIGSTOP)

    def resume(self) -> None:
        # Resets the peak. Without it, the peak only stays higher, and a failure is confirmed in a new process.
        with contextlib.suppress(OSError), open(f"/proc/{self.pid}/clear_refs", "wb", buffering=0) as refs:
            refs.write(b"5")
        self.send_signal(signal.SIGCONT)

    def reap(self, options: int) -> None:
        pid, status, usage = os.wait4(self.pid, options)
        if pid:
            self.alive = False
            self.wait_status = status
            self.final_cpu_ms = (usage.ru_utime + usage.ru_stime) * 1000
            # The figure starts at the size of the process that forked it, so only a larger one is the program's.
            inherited_kb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            self.final_peak_kb = usage.ru_maxrss if usage.ru_maxrss > inherited_kb + INHERITED_SLACK_KB else 0

    def kill(self) -> None:
        if self.alive:
            os.kill(self.pid, signal.SIGKILL)
            self.reap(0)

    def close(self) -> None:
        self.kill()
        for descriptor in (*self.descriptors(), self.status_file):
            os.close(descriptor)
        if self.own_folder:
            self.own_folder.remove()


def nearest_limit(which: int, value: int) -> tuple[int, int]:
    """The soft limit that comes nearest to this value, and the hard limit as it is."""
    hard = resource.getrlimit(which)[1]
    return value if hard == resource.RLIM_INFINITY else min(value, hard), hard
