"""The few kernel calls that Python's standard library lacks, in every build or in some.

A Python that was built for old systems, as conda-forge's is, has no os.memfd_create or os.pidfd_open.
"""

from __future__ import annotations

import ctypes
import fcntl
import os
import struct
from functools import cache, partial
from typing import Callable

# A call that is ready to be made. It raises if it fails, or else returns FAILED, as the C library's functions do.
Step = Callable[[], object]
FAILED = -1

library = ctypes.CDLL(None, use_errno=True)
library.syscall.restype = ctypes.c_long
library.prctl.argtypes = [ctypes.c_int, ctypes.c_ulong, ctypes.c_void_p, ctypes.c_ulong, ctypes.c_ulong]

# Bound here, so that a C library that lacks one is noticed at the start.
capset = library.capset
memfd_create = library.memfd_create
CAPABILITIES_VERSION_3, THIS_PROCESS = 0x20080522, 0
CAPABILITY_HEADER, NO_CAPABILITIES = struct.pack("Ii", CAPABILITIES_VERSION_3, THIS_PROCESS), bytes(24)
DROP_CAPABILITIES = partial(capset, CAPABILITY_HEADER, NO_CAPABILITIES)
ASK_PERSONALITY, ADDR_NO_RANDOMIZE = ctypes.c_ulong(0xFFFFFFFF), 0x40000
PR_SET_SECUREBITS, NO_ROOT = 28, 1
MFD_CLOEXEC = 1
MFD_ALLOW_SEALING = 2
F_ADD_SEALS = 1033
SEAL_SIZE_AND_CONTENT = 0b1110
# The same on every architecture.
PIDFD_OPEN = 434


def checked(result: int, what: str) -> int:
    if result < 0:
        raise last_error(what)
    return result


def last_error(what: str) -> OSError:
    number = ctypes.get_errno()
    return OSError(number, f"{what}: {os.strerror(number)}")


def step(what: str, function: str, *arguments: int | bytes) -> Step:
    """A call of the C library. The arguments are converted now, so that making the call touches little memory."""
    words = (ctypes.c_long(argument) if isinstance(argument, int) else argument for argument in arguments)
    return partial(named_copy(function, what), *words)


@cache
def named_copy(function: str, what: str) -> Callable[..., int]:
    """Indexing gives a copy of the function without the `argtypes` above, which would convert at each call."""
    copy = library[function]
    copy.__name__ = what
    return copy


def take(steps: list[Step]) -> None:
    """Raises at the first step that fails."""
    for ready in steps:
        if ready() == FAILED:
            raise last_error(getattr(ready, "func", ready).__name__)


def syscall(what: str, number: int, *arguments: int | bytes | None) -> int:
    words = [ctypes.c_long(argument) if isinstance(argument, int) else argument for argument in arguments]
    return checked(library.syscall(ctypes.c_long(number), *words), what)


def prctl(option: int, value: int) -> None:
    checked(library.prctl(option, value, None, 0, 0), f"prctl {option}")


def memory_file(name: bytes) -> int:
    return checked(memfd_create(name, MFD_CLOEXEC | MFD_ALLOW_SEALING), "memfd_create")


def seal(descriptor: int) -> None:
    """Forbids any further change to a memory file."""
    fcntl.fcntl(descriptor, F_ADD_SEALS, SEAL_SIZE_AND_CONTENT)


def watch_exit(pid: int) -> int:
    """Returns a descriptor that becomes readable when the process ends."""
    return syscall("pidfd_open", PIDFD_OPEN, pid, 0)


def fix_addresses() -> None:
    """For every program executed from here on. A container may refuse, and then they stay random."""
    # Root would otherwise be offered its capabilities back by each exec, and an offer undoes the setting.
    library.prctl(PR_SET_SECUREBITS, NO_ROOT, None, 0, 0)
    library.personality(ctypes.c_ulong(library.personality(ASK_PERSONALITY) | ADDR_NO_RANDOMIZE))
