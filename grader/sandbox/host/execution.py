"""A whole program's run, from its start to its exit, watched against the limits."""

from __future__ import annotations

import os
import select
import time

import channel
import libc
from child import Child
from exchange import POLL_SECONDS, READ_BYTES, Exchange, MachineFault


class Execution(Exchange):
    def converse(self, unsent: memoryview) -> str:
        exit_watch = libc.watch_exit(self.child.pid)
        try:
            self.child.poller.register(exit_watch, select.POLLIN)
            return self.watch(self.write(unsent) if unsent else unsent, exit_watch)
        finally:
            os.close(exit_watch)

    def watch(self, unsent: memoryview, exit_watch: int) -> str:
        child = self.child
        while True:
            for descriptor, _ in child.poller.poll(POLL_SECONDS * 1000):
                if descriptor == channel.INPUT:
                    raise channel.GraderGone
                if descriptor == exit_watch:
                    child.reap(0)
                elif descriptor == child.requests:
                    child.poller.unregister(descriptor)
                    unsent = self.write(unsent)
                else:
                    self.read(descriptor)
            if not child.alive:
                self.read_rest()
                self.peak_kb = max(self.peak_kb, child.final_peak_kb - child.baseline_kb)
                return self.finish(replied=False)
            if time.monotonic() - self.looked >= POLL_SECONDS:
                self.measure(thorough=True)
            exceeded = self.exceeded()
            if exceeded:
                return exceeded

    def read_rest(self) -> None:
        for descriptor in (self.child.replies, self.child.stderr):
            while self.read(descriptor) == READ_BYTES:
                pass


def await_exec(child: Child, name: str) -> None:
    """Returns once the fork has become the program, so that neither its failure nor its cost is the student's."""
    os.set_blocking(child.replies, True)
    said = os.read(child.replies, READ_BYTES)
    os.set_blocking(child.replies, False)
    if said:
        raise MachineFault(f"{name} did not start in the sandbox. {said.decode(errors='replace')}")
