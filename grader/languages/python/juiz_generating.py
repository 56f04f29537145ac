"""Calls the generators of a problem's stress.py, and shrinks what they make. It runs inside the sandbox.

A generator is given a `Random` that records each choice. A smaller input comes from running the generator again on
fewer or lower choices, so that input is always one that the generator can make.
"""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterable, Iterator
from typing import Any, Callable, NamedTuple

# A reply is ended once it has this many characters, so that it stays under the sandbox's limit.
REPLY_ROOM = 2_000_000
MOST_KEPT = 200
MOST_CANDIDATES = 2000
# A replay may ask for this many choices past its own. More are taken for a loop that waits for another value.
MOST_EXTRA_CHOICES = 100
FLOAT_STEPS = 2**53

Generator = Callable[[random.Random], Any]


class Exhausted(BaseException):
    """Ends a replay. It is no Exception, so that the generator does not catch it."""


class Recording(random.Random):
    """Takes every choice from `choose`, which is given how many options there are."""

    def __init__(self, choose: Callable[[int], int]) -> None:
        super().__init__(0)
        self.choose = choose
        self.taken: list[int] = []

    def _randbelow(self, options: int) -> int:
        self.taken.append(self.choose(options))
        return self.taken[-1]

    def getrandbits(self, k: int, /) -> int:
        return self._randbelow(1 << k)

    def random(self) -> float:
        return self._randbelow(FLOAT_STEPS) / FLOAT_STEPS


class Made(NamedTuple):
    value: Any
    choices: list[int]


def run(generator: Generator, choose: Callable[[int], int]) -> Made:
    source = Recording(choose)
    return Made(generator(source), source.taken)


def draw(generator: Generator, seed: int, round_number: int, index: int) -> Made:
    return run(generator, random.Random(f"{seed} {round_number} {index}").randrange)


def replay(generator: Generator, choices: list[int]) -> Made | None:
    waiting = itertools.chain(choices, itertools.repeat(0, MOST_EXTRA_CHOICES))

    def choose(options: int) -> int:
        choice = next(waiting, None)
        if choice is None:
            raise Exhausted
        return min(choice, options - 1)

    try:
        return run(generator, choose)
    except (Exhausted, Exception):
        # A generator may fail on choices that chance would hardly make. The larger input will do then.
        return None


def simpler_choices(choices: list[int]) -> Iterator[list[int]]:
    """The boldest come first: a much lower choice, then fewer choices with a lower count, then small steps."""
    for at, choice in enumerate(choices):
        for lower in sorted({0, choice // 2} - {choice}):
            yield [*choices[:at], lower, *choices[at + 1 :]]
    for width in (1, 2, 3):
        for at in range(len(choices) - width + 1):
            rest = choices[:at] + choices[at + width :]
            for count_at in range(min(at, 2)):
                if rest[count_at] > 0:
                    yield [*rest[:count_at], rest[count_at] - 1, *rest[count_at + 1 :]]
            yield rest
    for at, choice in enumerate(choices):
        for lower in sorted({choice - choice // 4, choice - 1} - {choice, -1}):
            yield [*choices[:at], lower, *choices[at + 1 :]]


def smaller(generator: Generator, made: Made) -> Iterator[Made]:
    seen = {repr(made.value)}
    for choices in itertools.islice(simpler_choices(made.choices), MOST_CANDIDATES):
        other = replay(generator, choices)
        is_simpler = other and (len(other.choices), other.choices) < (len(made.choices), made.choices)
        if other and is_simpler and repr(other.value) not in seen:
            seen.add(repr(other.value))
            yield other


def within_room(all_made: Iterable[Made]) -> list[Any]:
    """The first values, as many as fit in one reply, and at least one."""
    values = []
    room = REPLY_ROOM
    for made in all_made:
        values.append(made.value)
        room -= len(repr(made.value))
        if room < 0:
            break
    return values


class Host:
    """Answers for the file with these globals, as a `RemoteArbitrary` of ../../stress/arbitrary-inputs.ts."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        self.kept: dict[tuple[Any, ...], Made] = {}

    def generate(self, name: str, seed: int, round_number: int, skip: int, count: int) -> list[Any]:
        generator = self.namespace[name]
        for index in range(skip, skip + min(count, 5)):
            first, again = (repr(draw(generator, seed, round_number, index).value) for _ in range(2))
            if first != again:
                raise RuntimeError(f"{name} must take all its chance from its parameter `random`, and keep no state")
        return within_room(draw(generator, seed, round_number, index) for index in range(skip, skip + min(count, 100)))

    def shrink(
        self, name: str, seed: int, round_number: int, index: int, path: list[int], skip: int, count: int
    ) -> list[Any]:
        made = self.made_at(name, (seed, round_number, index), tuple(path))
        return within_room(itertools.islice(smaller(self.namespace[name], made), skip, skip + count))

    def made_at(self, name: str, origin: tuple[int, int, int], path: tuple[int, ...]) -> Made:
        """`path` has the position that was taken at each step of shrinking."""
        generator = self.namespace[name]
        if not path:
            return draw(generator, *origin)
        key = (name, origin, path)
        if key not in self.kept:
            larger = self.made_at(name, origin, path[:-1])
            self.kept[key] = next(itertools.islice(smaller(generator, larger), path[-1], None))
            if len(self.kept) > MOST_KEPT:
                del self.kept[next(iter(self.kept))]
        return self.kept[key]
