"""The answer to one batch, as ../wire.ts reads it."""

from __future__ import annotations

import time
from typing import Any

import channel
from exchange import Exchange

# A batch is cut short past either, so that the grader can stop a slow or wordy program early.
SLICE_SECONDS = 0.25
SLICE_BYTES = 8 << 20


class Report:
    def __init__(self) -> None:
        self.rows: list[list[Any]] = []
        self.body = bytearray()
        self.until = time.monotonic() + SLICE_SECONDS

    def run(self, exchange: Exchange, request: memoryview) -> None:
        self.add(exchange, exchange.converse(request))

    def add(self, exchange: Exchange, ending: str) -> None:
        self.rows.append(exchange.conclude(ending))
        self.body += exchange.reply + exchange.stdout + exchange.stderr
        for data in exchange.files.values():
            self.body += data

    def is_full(self) -> bool:
        return len(self.body) > SLICE_BYTES or time.monotonic() > self.until

    def send(self, **facts: Any) -> None:
        channel.send({"rows": self.rows, **facts}, bytes(self.body))
