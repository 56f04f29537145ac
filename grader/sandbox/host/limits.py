"""The limits of one run. RunLimits in ../sandbox.ts says what each means."""

from __future__ import annotations

from typing import Any, NamedTuple

JSON_KEYS = ("cpuMs", "idleMs", "memoryBytes", "outputBytes", "replyBytes", "keptBytes", "writtenBytes", "writtenFiles")


class Limits(NamedTuple):
    cpu_ms: float
    idle_ms: float
    memory_bytes: int
    output_bytes: int
    reply_bytes: int
    kept_bytes: int
    written_bytes: int
    written_files: int

    @staticmethod
    def from_json(limits: dict[str, Any]) -> Limits:
        return Limits(*(limits[key] for key in JSON_KEYS))
