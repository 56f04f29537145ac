"""Serves one session: starts its children, relays requests to them, and reports what was measured."""

from __future__ import annotations

import sys
import time
from typing import Any, Callable

import channel
from child import Child
from confinement import Confinement
from exchange import Exchange, Limits, MachineFault
from execution import Execution, await_exec
from folder import Folder
from launcher import Fork, Launcher, Start

# A batch is cut short past either, so that the grader can stop a slow or wordy program early.
SLICE_SECONDS = 0.25
SLICE_BYTES = 8 << 20
# After a fork, each page that the supervisor writes to is copied. Forks in a row share that cost.
MOST_SPARES = 16

START_LIMITS = Limits(30_000, 30_000, memory_bytes=1 << 40, output_bytes=1 << 20, reply_bytes=100, kept_bytes=0)

Header = dict[str, Any]


class Report:
    """The answer to one batch."""

    def __init__(self) -> None:
        self.rows: list[list[Any]] = []
        self.body = bytearray()
        self.until = time.monotonic() + SLICE_SECONDS

    def add(self, exchange: Exchange, request: memoryview) -> None:
        self.rows.append(exchange.run(request))
        self.body += exchange.reply + exchange.stdout + exchange.stderr

    def is_full(self) -> bool:
        return len(self.body) > SLICE_BYTES or time.monotonic() > self.until

    def send(self) -> None:
        channel.send({"rows": self.rows}, bytes(self.body))


class Session:
    launcher: Launcher

    def __init__(self, confinement: Confinement, warm_main: Callable[[], None]) -> None:
        self.confinement = confinement
        self.warm_main = warm_main
        self.folder: Folder | None = None
        self.child: Child | None = None
        # Confined, and waiting for their first request.
        self.spares: list[Fork] = []
        self.spares_start: Start | None = None

    def prepare(self, header: Header, contents: list[memoryview]) -> None:
        self.close()
        if contents or header["program"].get("isTool"):
            self.folder = Folder(header["temp"])
            for index, name in enumerate(header["names"]):
                self.folder.write(name, contents[index])
        path = self.folder.path if self.folder else None
        self.launcher = Launcher(header["program"], path, self.confinement, self.warm_main)
        channel.send({})

    def run(self, header: Header, requests: list[memoryview]) -> None:
        limits = Limits.from_json(header["limits"])
        if header["restart"]:
            self.end_child()
        child = self.resumed_child() or self.started_child(Start(limits.memory_bytes))
        report = Report()
        for request in requests:
            report.add(Exchange(child, limits), request)
            if not child.alive or report.is_full():
                break
        child.pause()
        report.send()

    def run_apart(self, header: Header, requests: list[memoryview]) -> None:
        """The first request is the opening one, which each child is sent before its own."""
        limits = Limits.from_json(header["limits"])
        start = Start(limits.memory_bytes)
        if start != self.spares_start:
            self.end_spares()
        self.spares_start = start
        self.end_child()
        report = Report()
        for index in range(1, len(requests)):
            if not self.spares:
                for _ in range(min(len(requests) - index, MOST_SPARES)):
                    self.spares.append(self.launcher.fork(start))
            child = self.started_child(start, self.spares.pop(0))
            for request in (requests[0], requests[index]):
                if child.alive:
                    report.add(Exchange(child, limits), request)
            has_replied = child.alive
            self.end_child()
            if not has_replied or report.is_full():
                break
        report.send()

    def execute(self, header: Header, blocks: list[memoryview]) -> None:
        """There are two blocks for each run: its standard input and its request."""
        limits = Limits.from_json(header["limits"])
        self.end_child()
        report = Report()
        for index, args in enumerate(header["args"]):
            stdin, request = blocks[2 * index : 2 * index + 2]
            child = self.started_child(Start(limits.memory_bytes, tuple(args), stdin, direct=not request))
            report.add(Execution(child, limits), request)
            self.end_child()
            if report.is_full():
                break
        report.send()

    def collect(self, _header: Header, _blocks: list[memoryview]) -> None:
        files = self.folder.collect() if self.folder else {}
        channel.send({"files": [[name, len(data)] for name, data in files.items()]}, b"".join(files.values()))

    def resumed_child(self) -> Child | None:
        if self.child and self.child.alive:
            self.child.resume()
            return self.child
        self.end_child()
        return None

    def started_child(self, start: Start, spare: Fork | None = None) -> Child:
        child = self.child = self.launcher.adopt(spare or self.launcher.fork(start))
        name = self.launcher.program["command"][0]
        if start.direct:
            await_exec(child, name)
            return child
        greeting = Exchange(child, START_LIMITS)
        ending, status, *_ = greeting.run(memoryview(b""))
        if ending != "replied":
            said = greeting.stderr.decode(errors="replace")
            raise MachineFault(f"{name} did not start in the sandbox ({ending} {status}). {said}")
        child.mark_ready()
        return child

    def end_child(self) -> None:
        if self.child:
            self.child.close()
            self.child = None

    def end_spares(self) -> None:
        while self.spares:
            self.launcher.adopt(self.spares.pop()).close()

    def close(self) -> None:
        self.end_child()
        self.end_spares()
        if self.folder:
            folder, self.folder = self.folder, None
            folder.remove()


def serve(confinement: Confinement, warm_main: Callable[[], None]) -> int:
    """Returns the supervisor's exit status: 0 if the host should go on to another session."""
    session = Session(confinement, warm_main)
    steps = {
        "prepare": session.prepare,
        "run": session.run,
        "apart": session.run_apart,
        "execute": session.execute,
        "collect": session.collect,
    }
    try:
        while True:
            header, blocks = channel.receive()
            if header["op"] == "close":
                session.close()
                channel.send({})
                return 0
            try:
                steps[header["op"]](header, blocks)
            except (MachineFault, OSError) as fault:
                session.end_child()
                session.end_spares()
                channel.send({"error": str(fault)})
    except channel.GraderGone:
        return 1
    except BaseException:
        sys.excepthook(*sys.exc_info())  # type: ignore[arg-type]
        return 2
    finally:
        session.close()
