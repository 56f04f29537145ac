"""One request to a child and its reply, watched against the limits."""

from __future__ import annotations

import os
import select
import signal
import time
from typing import Any

import channel
from allowed_calls import OUTSIDE_SIGNALS
from child import Child
from fault import MachineFault
from folder import Folder
from limits import Limits

POLL_SECONDS = 0.01
# A longer gap between two looks means that the supervisor itself was held up, and saw nothing of the child.
LONGEST_GAP_MS = 100
# A file that never had a name leaves a folder looking untouched, so such a folder is searched too, but less often.
LOOKS_PER_SEARCH = 10
READ_BYTES = 1 << 16
STDERR_BYTES = 4096
MAX_THREADS = 512
# No program touches enough memory to matter in less CPU time than this, so the quickest calls skip the reading.
QUICK_MS = 0.1


class Exchange:
    def __init__(self, child: Child, limits: Limits) -> None:
        self.child = child
        self.limits = limits
        self.reply = bytearray()
        self.stdout = bytearray()
        self.stderr = bytearray()
        self.files: dict[str, bytes] = {}
        self.output_bytes = self.peak_kb = self.threads = self.thorough_looks = 0
        self.cpu_ms = self.idle_ms = 0.0
        self.started = self.looked = time.monotonic()
        self.hung_up = self.wrote_too_much = self.is_cluttered = False

    def conclude(self, ending: str) -> list[Any]:
        """Ends a child that passed a limit, and returns the row that ../wire.ts reads."""
        child = self.child
        status = 0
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
        return [ending, status, round(self.cpu_ms, 3), round(self.idle_ms), self.peak_kb, *sizes, self.extras(ending)]

    def extras(self, ending: str) -> dict[str, Any]:
        """What only some runs report. Here that is the files of one that may write."""
        folder = self.child.written_folder
        if not folder:
            return {}
        self.files, facts = ({}, {}) if ending == "files" else folder.report(self.limits, self.child.pids())
        self.is_cluttered = "isCluttered" in facts
        return {"files": [[name, len(data)] for name, data in self.files.items()], **facts}

    def converse(self, unsent: memoryview) -> str:
        """Sends the request and watches the child. Returns the ending."""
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
        self.read_output()
        if not replied:
            self.read(self.child.stderr)
        self.measure(thorough=False)
        folder = self.child.written_folder
        if folder and (folder.has_changed() or (not replied and os.WIFSIGNALED(self.child.wait_status))):
            self.measure_folder(folder)
        natural = "replied" if replied else "signalled" if os.WIFSIGNALED(self.child.wait_status) else "exited"
        return self.exceeded() or natural

    def read_output(self) -> None:
        """Reads all that has been printed, since the last of it may have missed the last poll."""
        while self.read(self.child.stdout) == READ_BYTES and self.output_bytes <= self.limits.output_bytes:
            pass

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
            self.child.stop_polling(descriptor)
        if descriptor == self.child.replies:
            self.reply += data
        elif descriptor == self.child.stdout:
            self.take_output(data)
        else:
            self.stderr = (self.stderr + data)[-STDERR_BYTES:]
        return len(data)

    def take_output(self, data: bytes) -> None:
        """Counts and keeps what was printed. The data is empty when standard output has been closed."""
        self.output_bytes += len(data)
        self.stdout += data[: self.limits.kept_bytes - len(self.stdout)]

    def is_kept_waiting(self) -> bool:
        """Whether a sleeping child waits for something that the sandbox owes it, which is not idling."""
        return False

    def measure_folder(self, folder: Folder) -> None:
        status = self.child.wait_status
        was_stopped_by_kernel = os.WIFSIGNALED(status) and os.WTERMSIG(status) == signal.SIGXFSZ
        # It takes two looks to agree, because one may see both a file that is going and the one that replaces it.
        looks = (folder.is_over(self.limits, self.child.pids()) for _ in range(2))
        self.wrote_too_much = was_stopped_by_kernel or all(looks)

    def measure(self, thorough: bool) -> None:
        cpu_before = self.cpu_ms
        self.cpu_ms = max(self.child.cpu_ms() - self.child.charged_cpu_ms, 0)
        if not thorough and self.cpu_ms < QUICK_MS:
            return
        asleep, peak_kb, self.threads = self.child.look(every_thread=thorough)
        self.peak_kb = max(self.peak_kb, peak_kb - self.child.baseline_kb)
        if not thorough:
            return
        now = time.monotonic()
        # Waiting for a core is not idling, so a loaded machine causes no timeout.
        if asleep and not self.is_kept_waiting():
            self.idle_ms += max(min((now - self.looked) * 1000, LONGEST_GAP_MS) - (self.cpu_ms - cpu_before), 0)
        self.looked = now
        self.thorough_looks += 1
        folder = self.child.written_folder
        if folder and (self.thorough_looks % LOOKS_PER_SEARCH == 0 or folder.has_changed()):
            self.measure_folder(folder)
        if (now - self.started) * 1000 > 60_000 + 30 * (self.limits.cpu_ms + self.limits.idle_ms):
            raise MachineFault("the machine is too loaded to run the program")

    def exceeded(self) -> str | None:
        limits = self.limits
        if self.output_bytes > limits.output_bytes:
            return "output"
        if self.wrote_too_much:
            return "files"
        if self.peak_kb * 1024 > limits.memory_bytes or self.threads > MAX_THREADS:
            return "memory"
        if len(self.reply) > limits.reply_bytes:
            return "reply"
        if self.cpu_ms > limits.cpu_ms:
            return "cpu"
        return "idle" if self.idle_ms > limits.idle_ms else None
