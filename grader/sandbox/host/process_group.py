"""A program's processes, measured and ended together. The filter lets none of them leave the group."""

from __future__ import annotations

import contextlib
import os
import signal
import time

import libc
from child import AWAKE, Child, Fork

PR_SET_CHILD_SUBREAPER = 36
PAGE_KB = os.sysconf("SC_PAGE_SIZE") // 1024
TICK_MS = 1000 / os.sysconf("SC_CLK_TCK")
# Listing every process of the machine is slow, so it is not done at each look.
SURVEY_SECONDS = 0.05
# Positions in /proc/PID/stat, counted from the field after the name.
STATE, GROUP, TIMES, THREADS, RESIDENT = 0, 2, slice(11, 15), 17, 21


class ProcessGroup(Child):
    def __init__(self, fork: Fork) -> None:
        super().__init__(fork)
        libc.prctl(PR_SET_CHILD_SUBREAPER, 1)
        # Makes the group, as the child does too, because either may run first.
        with contextlib.suppress(OSError):
            os.setpgid(self.pid, self.pid)
        self.members: dict[int, list[bytes]] = {}
        self.surveyed = time.monotonic()

    def mark_ready(self) -> None:
        # Surveys at once, so that the runtime's own memory is known and not charged.
        self.surveyed = 0.0
        super().mark_ready()

    def pids(self) -> list[int]:
        return list({self.pid, *self.survey()}) if self.alive else []

    def send_signal(self, number: int) -> None:
        os.killpg(self.pid, number)

    def cpu_ms(self) -> float:
        ticks = sum(int(count) for member in self.survey().values() for count in member[TIMES])
        return max(ticks * TICK_MS, super().cpu_ms())

    def look(self, every_thread: bool = False) -> tuple[bool, int, int]:
        members = self.survey().values()
        asleep = super().look(every_thread)[0] and all(member[STATE] not in AWAKE for member in members)
        resident_kb = sum(int(member[RESIDENT]) for member in members) * PAGE_KB
        return asleep, resident_kb, sum(int(member[THREADS]) for member in members)

    def survey(self) -> dict[int, list[bytes]]:
        """The fields of /proc/PID/stat for each process of the group, as they lately were."""
        if self.alive and time.monotonic() - self.surveyed >= SURVEY_SECONDS:
            every = ((int(name), stat_of(name)) for name in os.listdir("/proc") if name.isdigit())
            self.members = {pid: stat for pid, stat in every if stat and int(stat[GROUP]) == self.pid}
            self.surveyed = time.monotonic()
        return self.members

    def reap(self, options: int) -> None:
        # The group is killed while its first process is still unreaped, so that its id cannot be another's yet.
        if not os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOWAIT | options):
            return
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        super().reap(0)
        with contextlib.suppress(ChildProcessError):
            while True:
                os.waitpid(-self.pid, 0)


def stat_of(pid: str) -> list[bytes]:
    try:
        with open(f"/proc/{pid}/stat", "rb", buffering=0) as stat:
            return stat.read().rpartition(b")")[2].split()
    except OSError:
        return []
