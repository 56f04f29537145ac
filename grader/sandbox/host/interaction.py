"""Two programs that talk to each other. The supervisor relays what each prints, so that it can count and keep it."""

from __future__ import annotations

import os
import select

import channel
from child import Child
from exchange import POLL_SECONDS
from execution import Execution
from limits import Limits

MOST_TURNS = 1000


class Party(Execution):
    other: Party

    def __init__(self, child: Child, limits: Limits, request: memoryview) -> None:
        super().__init__(child, limits)
        self.request = request
        # What the other has printed and the pipe has not taken yet. The other's output limit bounds it.
        self.undelivered = bytearray()
        self.has_stopped_talking = False
        # It stopped talking before it was given the end of its input, so the other's end did not cause its own.
        self.stopped_first = False
        self.was_given_end = False
        self.ending: str | None = None
        # How many bytes the other and this one had printed, whenever this one finished speaking.
        self.turns: list[tuple[int, int]] = []

    def handle(self, descriptor: int) -> None:
        if descriptor == self.child.stdin:
            self.deliver()
        else:
            super().handle(descriptor)

    def take_output(self, data: bytes) -> None:
        super().take_output(data)
        if not data:
            self.stop_talking()
        elif self.output_bytes <= self.limits.output_bytes:
            self.note_turn()
            self.other.undelivered += data
            self.other.deliver()

    def note_turn(self) -> None:
        if self.turns and self.turns[-1][0] == self.other.output_bytes:
            self.turns.pop()
        if len(self.turns) < MOST_TURNS:
            self.turns.append((self.other.output_bytes, self.output_bytes))

    def stop_talking(self) -> None:
        """Ends the other's input. The order is noted first, so an end that this one causes always comes second."""
        if not self.has_stopped_talking:
            self.has_stopped_talking = True
            self.stopped_first = not self.was_given_end
            self.other.deliver()

    def deliver(self) -> None:
        """Writes what the pipe takes. What nobody will read is dropped, so that the other never dies of SIGPIPE."""
        child = self.child
        try:
            if child.stdin >= 0 and self.undelivered:
                del self.undelivered[: os.write(child.stdin, self.undelivered)]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            child.close_stdin()
        if child.stdin < 0:
            self.undelivered.clear()
        elif self.undelivered:
            child.poller.register(child.stdin, select.POLLOUT)
        elif self.other.has_stopped_talking and self.is_ready_for_end():
            self.was_given_end = True
            child.close_stdin()
        else:
            child.stop_polling(child.stdin)

    def is_ready_for_end(self) -> bool:
        return True

    def is_kept_waiting(self) -> bool:
        """The other is working, or something is on its way between the two."""
        return not self.other.child.look(every_thread=True)[0] or bool(self.child.poller.poll(0))

    def settle(self) -> None:
        """Takes it out of the conversation if it has ended or passed a limit."""
        self.ending = self.check()
        if not self.ending and self.other.has_stopped_talking:
            self.deliver()
        if self.ending:
            self.child.kill()
            self.child.close_stdin()
            self.stop_talking()
            for descriptor in self.child.descriptors():
                self.child.stop_polling(descriptor)


class Peer(Party):
    def is_ready_for_end(self) -> bool:
        """It must have come to rest, so that which of the two ended first does not depend on their speeds."""
        # A process that is on its way out passes for asleep, and has no threads to show.
        return self.child.look(every_thread=True)[0] and Child.look(self.child)[2] > 0


def interact(first: Party, peer: Peer) -> None:
    """Returns when both have their ending."""
    first.other = peer
    peer.other = first
    peer.child.poll_with(first.child.poller)
    running = [first, peer]
    for party in running:
        party.begin(party.request)
    while running:
        for descriptor, _ in first.child.poller.poll(POLL_SECONDS * 1000):
            if descriptor == channel.INPUT:
                raise channel.GraderGone
            for party in running:
                if descriptor in party.child.descriptors():
                    party.handle(descriptor)
        for party in running:
            party.settle()
        running = [party for party in running if not party.ending]
