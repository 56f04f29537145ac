# expect: accepted
from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class Pair:
    size: ClassVar[int] = 2
    left: int
    right: int


def add(a: int, b: int) -> int:
    pair = Pair(a, b)
    return pair.left + pair.right
