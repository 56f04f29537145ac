"""Serves one session: starts its children, relays requests to them, and reports what was measured."""

from __future__ import annotations

import time
import traceback
from typing import Any, Callable

import channel
from child import Child, Launcher
from confinement import Confinement
from exchange import Exchange, Limits, MachineFault

# A batch is cut short past either, so that the grader can stop a slow or wordy program early.
SLICE_SECONDS = 0.25
SLICE_BYTES = 8 << 20

START_LIMITS = Limits(30_000, 30_000, memory_bytes=1 << 40, output_bytes=1 << 20, reply_bytes=100, kept_bytes=0)


class Session:
    def __init__(self, confinement: Confinement, warm_main: Callable[[], None]) -> None:
        self.confinement = confinement
        self.warm_main = warm_main
        self.launcher: Launcher | None = None
        self.child: Child | None = None

    def run(self, header: dict[str, Any], requests: list[memoryview]) -> None:
        limits = Limits.from_json(header["limits"])
        if header["restart"]:
            self.end_child()
        self.launcher = self.launcher or Launcher(header["program"], self.confinement, self.warm_main)
        child = self.resumed_child() or self.started_child(self.launcher, limits)
        rows: list[list[Any]] = []
        body = bytearray()
        until = time.monotonic() + SLICE_SECONDS
        for request in requests:
            exchange = Exchange(child, limits)
            rows.append(exchange.run(request))
            body += exchange.reply + exchange.stdout + exchange.stderr
            if not child.alive or len(body) > SLICE_BYTES or time.monotonic() > until:
                break
        child.pause()
        channel.send({"rows": rows}, bytes(body))

    def resumed_child(self) -> Child | None:
        if self.child and self.child.alive:
            self.child.resume()
            return self.child
        self.end_child()
        return None

    def started_child(self, launcher: Launcher, limits: Limits) -> Child:
        child = self.child = launcher.launch(limits.memory_bytes)
        start = Exchange(child, START_LIMITS)
        ending, status, *_ = start.run(memoryview(b""))
        if ending != "replied":
            name, said = launcher.program["command"][0], start.stderr.decode(errors="replace")
            raise MachineFault(f"{name} did not start in the sandbox ({ending} {status}). {said}")
        child.mark_ready()
        return child

    def end_child(self) -> None:
        if self.child:
            self.child.close()
            self.child = None


def serve(confinement: Confinement, warm_main: Callable[[], None]) -> int:
    """Returns the supervisor's exit status: 0 if the host should go on to another session."""
    session = Session(confinement, warm_main)
    try:
        while True:
            header, requests = channel.receive()
            if header["op"] == "close":
                session.end_child()
                channel.send({})
                return 0
            try:
                session.run(header, requests)
            except (MachineFault, OSError) as fault:
                session.end_child()
                channel.send({"error": str(fault)})
    except channel.GraderGone:
        return 1
    except BaseException:
        traceback.print_exc()
        return 2
    finally:
        session.end_child()
