"""A whole program's run whose input arrives a line at a time, each when the program waits for it."""

from __future__ import annotations

import contextlib
import fcntl
import io
import os
import termios
import time
from collections.abc import Iterator
from typing import Any

from child import Child
from exchange import POLL_SECONDS
from execution import Execution
from limits import Limits

NO_BYTES = bytes(4)
# The kernel does not announce that a process has begun to wait. Most ask again at once, so these looks have no pause.
QUICK_LOOKS = 20
# A line is held back while other threads work, since they may yet print, but only for this much CPU time.
BUSY_THREADS_MS = 100
# An event loop with a timer that is due so soon gets no line yet, since the timer may ask the next question. Whether a
# line came before it would otherwise go by chance. Timers that go on for longer than this are a clock, and are ignored.
TIMER_MS = 1000

# The calls that wait for descriptors, by the position of the argument that matters.
READS = {"read": 0, "readv": 0}
EPOLLS = {"epoll_wait": 0, "epoll_pwait": 0}
EPOLL_TIMEOUT = 3
POLLS = {"poll": 1, "ppoll": 1, "select": 0, "pselect6": 0}
WAITING_CALLS = {**READS, **EPOLLS, **POLLS}


def pieces_of(text: memoryview, ends: list[int] | None) -> Iterator[bytes]:
    """The text cut at these ends, or else after each line."""
    if ends is None:
        return iter(io.BytesIO(text))
    return (bytes(text[start:end]) for start, end in zip([0, *ends], ends))


class LineByLineExecution(Execution):
    def __init__(self, child: Child, limits: Limits, pieces: Iterator[bytes], call_names: dict[int, str]) -> None:
        """`call_names` has the name of each of WAITING_CALLS, by its number on this machine."""
        super().__init__(child, limits)
        self.pieces = pieces
        self.call_names = call_names
        self.pipe_inode = os.fstat(child.stdin).st_ino
        self.rest_of_line = memoryview(b"")
        self.printed_at_waits: list[int] = []
        self.looks = 0
        self.waiting_since_cpu_ms: float | None = None
        self.has_timer = False
        self.held_for_timers_ms = 0.0
        self.last_held = 0.0

    def pause_ms(self) -> float:
        if self.child.stdin < 0:
            return super().pause_ms()
        return 0 if self.looks < QUICK_LOOKS else 1

    def check(self) -> str | None:
        self.looks += 1
        if self.child.alive and self.is_kept_waiting() and self.has_finished_printing() and not self.awaits_timer():
            self.send_line()
        return super().check()

    def is_kept_waiting(self) -> bool:
        if self.child.stdin < 0 or fcntl.ioctl(self.child.stdin, termios.FIONREAD, NO_BYTES) != NO_BYTES:
            return False
        return any(self.waits_for_input(thread) for thread in self.child.thread_folders())

    def has_finished_printing(self) -> bool:
        cpu_ms = self.child.cpu_ms()
        if self.waiting_since_cpu_ms is None:
            self.waiting_since_cpu_ms = cpu_ms
        return self.child.look(every_thread=True)[0] or cpu_ms - self.waiting_since_cpu_ms > BUSY_THREADS_MS

    def awaits_timer(self) -> bool:
        if not self.has_timer or self.held_for_timers_ms > TIMER_MS:
            return False
        now = time.monotonic()
        self.held_for_timers_ms += min(now - self.last_held, POLL_SECONDS) * 1000
        self.last_held = now
        return True

    def send_line(self) -> None:
        """Sends the next line, or as much of it as the pipe takes. After the last one it ends the input."""
        self.looks = 0
        self.waiting_since_cpu_ms = None
        if not self.has_timer:
            self.held_for_timers_ms = 0
        if not self.rest_of_line:
            self.read_output()
            self.printed_at_waits.append(self.output_bytes)
            self.rest_of_line = memoryview(next(self.pieces, b""))
        if not self.rest_of_line:
            self.child.close_stdin()
            return
        with contextlib.suppress(BlockingIOError, BrokenPipeError):
            self.rest_of_line = self.rest_of_line[os.write(self.child.stdin, self.rest_of_line) :]

    def waits_for_input(self, thread: str) -> bool:
        """Whether the thread is blocked in a call that input would end, as against asleep for another reason."""
        try:
            with open(f"{thread}/syscall", "rb", buffering=0) as file:
                number, *arguments = file.read(256).split() or [b""]
            name = self.call_names.get(int(number)) if number.isdigit() else None
            self.has_timer = name in EPOLLS and int(arguments[EPOLL_TIMEOUT], 16) <= TIMER_MS
            return name is not None and self.is_on_input(thread, name, int(arguments[WAITING_CALLS[name]], 16))
        except PermissionError:
            # A system that forbids all tracing hides the call. There, any sleep is taken for a wait.
            return self.child.look(every_thread=True)[0]
        except OSError:
            return False

    def is_on_input(self, thread: str, call: str, argument: int) -> bool:
        if call in READS:
            return os.stat(f"{thread}/fd/{argument}").st_ino == self.pipe_inode
        if call in EPOLLS:
            with open(f"{thread}/fdinfo/{argument}", "rb") as watched:
                return b" ino:%x " % self.pipe_inode in watched.read()
        # Only the number of descriptors can be seen. With none, the call is a way to sleep.
        return argument > 0

    def extras(self, ending: str) -> dict[str, Any]:
        return {**super().extras(ending), "printedAtWaits": self.printed_at_waits}
