"""A whole program's run, from its start to its exit, watched against the limits."""

from __future__ import annotations

import os
import time

import channel
from child import Child
from exchange import POLL_SECONDS, READ_BYTES, Exchange
from fault import MachineFault


class Execution(Exchange):
    def converse(self, unsent: memoryview) -> str:
        self.begin(unsent)
        while True:
            for descriptor, _ in self.child.poller.poll(self.pause_ms()):
                self.handle(descriptor)
            ending = self.check()
            if ending:
                return ending

    def begin(self, request: memoryview) -> None:
        self.child.watch_exit()
        self.unsent = self.write(request) if request else request

    def pause_ms(self) -> float:
        """How long to wait for news of the child before looking at it again."""
        return POLL_SECONDS * 1000

    def handle(self, descriptor: int) -> None:
        """Acts on a descriptor that the poller found ready."""
        if descriptor == channel.INPUT:
            raise channel.GraderGone
        if descriptor == self.child.exit_watch:
            self.child.reap(0)
        elif descriptor == self.child.requests:
            self.child.poller.unregister(descriptor)
            self.unsent = self.write(self.unsent)
        else:
            self.read(descriptor)

    def check(self) -> str | None:
        """Returns the ending, once the child has ended or passed a limit."""
        child = self.child
        if not child.alive:
            self.read_rest()
            self.peak_kb = max(self.peak_kb, child.final_peak_kb - child.baseline_kb)
            return self.finish(replied=False)
        if time.monotonic() - self.looked >= POLL_SECONDS:
            self.measure(thorough=True)
        return self.exceeded()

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
