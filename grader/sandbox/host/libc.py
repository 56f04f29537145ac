"""The few kernel calls that Python's standard library lacks."""

from __future__ import annotations

import ctypes
import os

library = ctypes.CDLL(None, use_errno=True)
library.syscall.restype = ctypes.c_long
library.prctl.argtypes = [ctypes.c_int, ctypes.c_ulong, ctypes.c_void_p, ctypes.c_ulong, ctypes.c_ulong]


def checked(result: int, what: str) -> int:
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, f"{what}: {os.strerror(number)}")
    return result


def syscall(what: str, number: int, *arguments: int | bytes | None) -> int:
    words = [ctypes.c_long(argument) if isinstance(argument, int) else argument for argument in arguments]
    return checked(library.syscall(ctypes.c_long(number), *words), what)


def prctl(option: int, value: int, data: bytes | None = None) -> None:
    checked(library.prctl(option, value, data, 0, 0), f"prctl {option}")


def drop_capabilities() -> None:
    version_3, this_process = 0x20080522, 0
    header, empty_sets = (ctypes.c_uint32 * 2)(version_3, this_process), (ctypes.c_uint32 * 6)()
    checked(library.capset(header, empty_sets), "capset")
