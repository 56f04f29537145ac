"""Messages to and from the grader: two 32-bit sizes, a JSON header of the first size and a body of the second."""

from __future__ import annotations

import json
import os
import struct
from typing import Any

# Clear of the descriptors that a child is given.
INPUT, OUTPUT = 10, 11
PREFIX = struct.Struct("<II")


class GraderGone(Exception):
    pass


def leave_standard_streams() -> None:
    """Moves the channel off 0 and 1, and holds 0 to 9 so that no new descriptor lands where a child's must go."""
    os.dup2(0, INPUT)
    os.dup2(1, OUTPUT)
    null = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, *range(3, INPUT)):
        os.dup2(null, descriptor)


def receive() -> tuple[dict[str, Any], list[memoryview]]:
    """The next header, and the blocks that its `sizes` divide the body into."""
    header_size, body_size = PREFIX.unpack(read_exactly(PREFIX.size))
    frame = read_exactly(header_size + body_size)
    header = json.loads(bytes(frame[:header_size]))
    blocks, start = [], header_size
    for size in header["sizes"]:
        blocks.append(frame[start : start + size])
        start += size
    return header, blocks


def send(header: dict[str, Any], body: bytes = b"") -> None:
    text = json.dumps(header).encode()
    rest = memoryview(PREFIX.pack(len(text), len(body)) + text + body)
    try:
        while rest:
            rest = rest[os.write(OUTPUT, rest) :]
    except ConnectionError as error:
        raise GraderGone from error


def read_exactly(size: int) -> memoryview:
    data = rest = memoryview(bytearray(size))
    while rest:
        try:
            count = os.readv(INPUT, [rest])
        except ConnectionError:
            count = 0
        if count == 0:
            raise GraderGone
        rest = rest[count:]
    return data
