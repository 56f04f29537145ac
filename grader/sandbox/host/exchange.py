"""One request to a child and its reply, watched against the limits."""

from __future__ import annotations

import os
import select
import time
from typing import Any, NamedTuple

import channel
from allowed_calls import OUTSIDE_SIGNALS
from child import Child

POLL_SECONDS = 0.01
# A longer gap between two looks means that the supervisor itself was held up, and saw nothing of the child.
LONGEST_GAP_MS = 100
READ_BYTES = 1 << 16
STDERR_BYTES = 4096
MAX_THREADS = 512
# No program touches enough memory to matter in less CPU time than this, so the quickest calls skip the reading.
QUICK_MS = 0.1


class MachineFault(Exception):
    """Not the program's doing."""


class Limits(NamedTuple):
    cpu_ms: float
    idle_ms: float
    memory_bytes: int
    output_bytes: int
    reply_bytes: int
    kept_bytes: int

    @staticmethod
    def from_json(limits: dict[str, Any]) -> Limits:
        keys = ("cpuMs", "idleMs", "memoryBytes", "outputBytes", "replyBytes", "keptBytes")
        return Limits(*(limits[key] for key in keys))


class Exchange:
    def __init__(self, child: Child, limits: Limits) -> None:
        self.child, self.limits = child, limits
        self.reply, self.stdout, self.stderr = bytearray(), bytearray(), bytearray()
        self.output_bytes = self.peak_kb = self.threads = 0
        self.cpu_ms = self.idle_ms = 0.0
        self.started = self.looked = time.monotonic()
        self.hung_up = False

    def run(self, request: memoryview) -> list[Any]:
        """Returns the row that ../confined-session.ts reads; the blocks that it sizes stay in this object."""
        ending = self.converse(request)
        child, status = self.child, 0
        child.charged_cpu_ms += self.cpu_ms
        if ending == "replied":
            self.stderr.clear()
        elif ending == "exited":
            status = os.WEXITSTATUS(child.wait_status)
        elif ending == "signalled":
            status = os.WTERMSIG(child.wait_status)
            # The filter forbids a child these signals, so the kernel or an operator sent one.
            if status in OUTSIDE_SIGNALS:
                raise MachineFault("the program was killed from outside; the machine may be out of memory")
        else:
            child.kill()
            self.reply.clear()
        sizes = len(self.reply), len(self.stdout), len(self.stderr)
        return [ending, status, round(self.cpu_ms, 3), round(self.idle_ms), self.peak_kb, *sizes]

    def converse(self, unsent: memoryview) -> str:
        child = self.child
        unsent = self.write(unsent)
        while True:
            for descriptor, _ in child.poller.poll(1 if self.hung_up else POLL_SECONDS * 1000):
                if descriptor == channel.INPUT:
                    raise channel.GraderGone
                if descriptor == child.requests:
                    child.poller.unregister(descriptor)
                    unsent = self.write(unsent)
                else:
                    self.read(descriptor)
            replied = self.reply.endswith(b"\n") and not unsent
            if self.hung_up and not replied:
                child.reap(os.WNOHANG)
            if replied or not child.alive:
                return self.finish(replied)
            if time.monotonic() - self.looked >= POLL_SECONDS:
                self.measure(thorough=True)
            exceeded = self.exceeded()
            if exceeded:
                return exceeded

    def finish(self, replied: bool) -> str:
        # What was printed just before the reply may have missed the last poll.
        while self.read(self.child.stdout) == READ_BYTES and self.output_bytes <= self.limits.output_bytes:
            pass
        if not replied:
            self.read(self.child.stderr)
        self.measure(thorough=False)
        natural = "replied" if replied else "signalled" if os.WIFSIGNALED(self.child.wait_status) else "exited"
        return self.exceeded() or natural

    def write(self, unsent: memoryview) -> memoryview:
        try:
            unsent = unsent[os.write(self.child.requests, unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            return unsent
        if unsent:
            self.child.poller.register(self.child.requests, select.POLLOUT)
        return unsent

    def read(self, descriptor: int) -> int:
        try:
            data = os.read(descriptor, READ_BYTES)
        except BlockingIOError:
            return 0
        if not data:
            self.hung_up = self.hung_up or descriptor == self.child.replies
            # Registering first makes this safe to repeat.
            self.child.poller.register(descriptor)
            self.child.poller.unregister(descriptor)
        elif descriptor == self.child.replies:
            self.reply += data
        elif descriptor == self.child.stdout:
            self.output_bytes += len(data)
            self.stdout += data[: self.limits.kept_bytes - len(self.stdout)]
        else:
            self.stderr = (self.stderr + data)[-STDERR_BYTES:]
        return len(data)

    def measure(self, thorough: bool) -> None:
        cpu_before, self.cpu_ms = self.cpu_ms, max(self.child.cpu_ms() - self.child.charged_cpu_ms, 0)
        if not thorough and self.cpu_ms < QUICK_MS:
            return
        asleep, peak_kb, self.threads = self.child.look(every_thread=thorough)
        self.peak_kb = max(self.peak_kb, peak_kb - self.child.baseline_kb)
        if not thorough:
            return
        now = time.monotonic()
        # Waiting for a core is not idling, so a loaded machine causes no timeout.
        if asleep:
            self.idle_ms += max(min((now - self.looked) * 1000, LONGEST_GAP_MS) - (self.cpu_ms - cpu_before), 0)
        self.looked = now
        if (now - self.started) * 1000 > 60_000 + 30 * (self.limits.cpu_ms + self.limits.idle_ms):
            raise MachineFault("the machine is too loaded to run the program")

    def exceeded(self) -> str | None:
        limits = self.limits
        if self.output_bytes > limits.output_bytes:
            return "output"
        if self.peak_kb * 1024 > limits.memory_bytes or self.threads > MAX_THREADS:
            return "memory"
        if len(self.reply) > limits.reply_bytes:
            return "reply"
        if self.cpu_ms > limits.cpu_ms:
            return "cpu"
        return "idle" if self.idle_ms > limits.idle_ms else None
