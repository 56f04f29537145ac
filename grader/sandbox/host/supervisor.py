"""Serves one session: starts its children, relays requests to them, and reports what was measured.

A header names a block of bytes by its position in the message; ../wire.ts writes them.
"""

from __future__ import annotations

import sys
from typing import Any, Callable

import channel
from child import Child, Fork
from confinement import Confinement
from exchange import Exchange
from execution import Execution, await_exec
from fault import MachineFault
from folder import Files, SessionRoot
from interaction import Party, Peer, interact
from launcher import Launcher, Start
from limits import Limits
from line_input import WAITING_CALLS, LineByLineExecution, pieces_of
from report import Report

# After a fork, each page that the supervisor writes to is copied. Forks in a row share that cost.
MOST_SPARES = 16

START_LIMITS = Limits(
    cpu_ms=30_000,
    idle_ms=30_000,
    memory_bytes=1 << 40,
    output_bytes=1 << 20,
    reply_bytes=100,
    kept_bytes=0,
    written_bytes=1 << 20,
    written_files=100,
)

Header = dict[str, Any]
Blocks = list[memoryview]


def files_of(named: list[tuple[str, int]] | None, blocks: Blocks) -> Files | None:
    return None if named is None else {name: blocks[position] for name, position in named}


def whole_program_start(run: Header, blocks: Blocks, limits: Limits, piped: bool) -> Start:
    files = files_of(run["files"], blocks)
    return Start(limits, files, tuple(run["args"]), blocks[run["stdin"]], piped, direct=not blocks[run["request"]])


class Session:
    launcher: Launcher
    # The limits and the request of the first of two programs that will talk.
    first_party: tuple[Limits, memoryview]

    def __init__(self, confinement: Confinement, warm_main: Callable[[], None]) -> None:
        self.confinement = confinement
        self.warm_main = warm_main
        self.root: SessionRoot | None = None
        # One child, or two while they talk.
        self.children: list[Child] = []
        # Forks that are confined already, and waiting for their first request.
        self.spares: list[Fork] = []
        self.spares_memory_bytes = 0

    def prepare(self, header: Header, blocks: Blocks) -> None:
        self.close()
        self.root = SessionRoot(header["root"])
        self.launcher = self.launcher_for(header, blocks)
        channel.send({})

    def launcher_for(self, header: Header, blocks: Blocks) -> Launcher:
        assert self.root
        files = files_of(header["programFiles"], blocks) or {}
        return Launcher(header["program"], files, self.root, self.confinement, self.warm_main)

    def run(self, header: Header, blocks: Blocks) -> None:
        """The first blocks are the requests, and `filesEach` has an item for each."""
        limits = Limits.from_json(header["limits"])
        if header["restart"]:
            self.end_children()
        if self.children:
            self.children[0].resume()
        else:
            self.started_child(Start(limits, files_of(header["files"], blocks)))
        child = self.children[0]
        report = Report()
        for index, named in enumerate(header["filesEach"]):
            is_opening = header["opens"] and index == 0
            exchange = self.ask(Exchange(child, limits), blocks[index], files_of(named, blocks), is_opening, report)
            if not child.alive or exchange.is_cluttered or report.is_full():
                break
        if child.alive:
            child.pause()
        else:
            self.end_children()
        report.send()

    def ask(
        self, exchange: Exchange, request: memoryview, files: Files | None, is_opening: bool, report: Report
    ) -> Exchange:
        """Puts one request to a child. A work folder is first made to hold these files."""
        folder = self.launcher.work_folder
        if folder:
            (folder.begin if is_opening else folder.renew)(files)
        report.run(exchange, request)
        if folder and is_opening:
            folder.after_opening(files, exchange.limits, exchange.child.pids())
        return exchange

    def run_apart(self, header: Header, blocks: Blocks) -> None:
        """The first block is the opening request, which each child is sent before its own. Those come next."""
        limits = Limits.from_json(header["limits"])
        self.end_children()
        report = Report()
        for index, named in enumerate(header["files"]):
            start = Start(limits, files_of(named, blocks))
            child = self.started_child(start, self.take_spare(start, len(header["files"]) - index))
            for position in (0, index + 1):
                if child.alive:
                    self.ask(Exchange(child, limits), blocks[position], start.files, position == 0, report)
            has_replied = child.alive
            self.end_children()
            if not has_replied or report.is_full():
                break
        report.send()

    def take_spare(self, start: Start, wanted: int) -> Fork | None:
        """A run with a folder of its own gets none, because a fork is confined to its folder as it is made."""
        if self.launcher.needs_own_folder(start):
            return None
        if start.limits.memory_bytes != self.spares_memory_bytes:
            self.end_spares()
            self.spares_memory_bytes = start.limits.memory_bytes
        if not self.spares:
            # A fork starts its program at once, so the folder must hold that already.
            if self.launcher.work_folder:
                self.launcher.work_folder.begin(start.files)
            self.spares = self.launcher.fork(start, min(wanted, MOST_SPARES))
        return self.spares.pop(0)

    def execute(self, header: Header, blocks: Blocks) -> None:
        limits = Limits.from_json(header["limits"])
        self.end_children()
        report = Report()
        for run in header["runs"]:
            child = self.started_child(whole_program_start(run, blocks, limits, piped=run["lineByLine"]))
            if run["lineByLine"]:
                names = self.confinement.call_names(WAITING_CALLS)
                pieces = pieces_of(blocks[run["stdin"]], run.get("pieceEnds"))
                execution: Execution = LineByLineExecution(child, limits, pieces, names)
            else:
                execution = Execution(child, limits)
            report.run(execution, blocks[run["request"]])
            self.end_children()
            if report.is_full():
                break
        report.send()

    def start_first(self, header: Header, blocks: Blocks) -> None:
        """Starts the session's program before anything of its peer is read, since a warm fork inherits this memory."""
        limits = Limits.from_json(header["limits"])
        self.started_child(whole_program_start(header["run"], blocks, limits, piped=True)).pause()
        self.first_party = limits, blocks[header["run"]["request"]]
        channel.send({})

    def interact_with(self, header: Header, blocks: Blocks) -> None:
        """Starts the peer, and relays between the two until both have ended. Only `close` may follow."""
        limits = Limits.from_json(header["limits"])
        self.launcher = self.launcher_for(header, blocks)
        peer_child = self.started_child(whole_program_start(header["run"], blocks, limits, piped=True))
        peer = Peer(peer_child, limits, blocks[header["run"]["request"]])
        first = Party(self.children[0], *self.first_party)
        first.child.resume()
        interact(first, peer)
        report = Report()
        for party in (first, peer):
            report.add(party, str(party.ending))
        self.end_children()
        report.send(peerEndedFirst=peer.stopped_first, turns=peer.turns)

    def started_child(self, start: Start, spare: Fork | None = None) -> Child:
        if self.launcher.work_folder:
            self.launcher.work_folder.begin(start.files)
        child = self.launcher.adopt(spare or self.launcher.fork(start)[0])
        self.children.append(child)
        name = self.launcher.program["command"][0]
        if start.direct:
            await_exec(child, name)
            return child
        greeting = Exchange(child, self.limits_until_ready(start))
        ending = greeting.converse(memoryview(b""))
        if ending != "replied":
            status = greeting.conclude(ending)[1]
            said = greeting.stderr.decode(errors="replace")
            raise MachineFault(f"{name} did not start in the sandbox ({ending} {status}). {said}")
        child.charged_cpu_ms += greeting.cpu_ms
        child.mark_ready()
        return child

    def limits_until_ready(self, start: Start) -> Limits:
        """A program that may reserve addresses is held to its memory limit at once, since the kernel sets it none."""
        if self.launcher.program.get("reservesAddresses"):
            return START_LIMITS._replace(memory_bytes=start.limits.memory_bytes)
        return START_LIMITS

    def end_children(self) -> None:
        while self.children:
            self.children.pop().close()

    def end_spares(self) -> None:
        while self.spares:
            self.launcher.adopt(self.spares.pop()).close()

    def close(self) -> None:
        self.end_children()
        self.end_spares()
        if self.root:
            self.root.remove()


def serve(confinement: Confinement, warm_main: Callable[[], None]) -> int:
    """Returns the supervisor's exit status: 0 if the host should go on to another session."""
    session = Session(confinement, warm_main)
    steps = {
        "prepare": session.prepare,
        "run": session.run,
        "apart": session.run_apart,
        "execute": session.execute,
        "start": session.start_first,
        "interact": session.interact_with,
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
                session.end_children()
                session.end_spares()
                channel.send({"error": str(fault)})
    except channel.GraderGone:
        return 1
    except BaseException:
        sys.excepthook(*sys.exc_info())  # type: ignore[arg-type]
        return 2
    finally:
        session.close()
