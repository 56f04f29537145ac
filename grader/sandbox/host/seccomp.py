"""Compiles an allow-list of system calls with libseccomp, once, and installs it in each child."""

from __future__ import annotations

import ctypes
import errno
import os
import struct
from typing import NamedTuple

from libc import Step, memory_file, step

ALLOW, FAIL_WITH = 0x7FFF0000, 0x00050000
LESS, EQUAL, MASKED_EQUAL = 2, 4, 7
PR_SET_SECCOMP, MODE_FILTER = 22, 2
OPTIMIZE, BINARY_TREE = 8, 2

# Stands for the child's own process id, which is not known when the filter is compiled. No real id is this large.
OWN_PID = 0x7A1C5EED

Condition = tuple[int, int, int, int]


class Rule(NamedTuple):
    call: str
    conditions: tuple[Condition, ...] = ()
    # The call reports success and does nothing.
    pretend: bool = False


def equal(argument: int, value: int) -> Condition:
    return argument, EQUAL, value, 0


def below(argument: int, value: int) -> Condition:
    return argument, LESS, value, 0


def masked(argument: int, mask: int, value: int) -> Condition:
    return argument, MASKED_EQUAL, mask, value


def load_library() -> ctypes.CDLL:
    library = ctypes.CDLL("libseccomp.so.2")
    library.seccomp_init.restype = ctypes.c_void_p
    return library


def compile_filter(library: ctypes.CDLL, rules: list[Rule]) -> Filter:
    context = ctypes.c_void_p(library.seccomp_init(FAIL_WITH | errno.EPERM))
    # The kernel tries each new filter on every system call. Before 2.5 the library refuses, and makes a list.
    library.seccomp_attr_set(context, OPTIMIZE, BINARY_TREE)
    for rule in rules:
        add_rule(library, context, FAIL_WITH if rule.pretend else ALLOW, rule)
    # Its flags cannot be filtered. On this error the C library falls back to clone, whose flags can.
    add_rule(library, context, FAIL_WITH | errno.ENOSYS, Rule("clone3"))
    with open(memory_file(b"filter"), "rb") as exported:
        succeed(library.seccomp_export_bpf(context, exported.fileno()), "export")
        library.seccomp_release(context)
        exported.seek(0)
        return Filter(exported.read())


def add_rule(library: ctypes.CDLL, context: ctypes.c_void_p, action: int, rule: Rule) -> None:
    number = library.seccomp_syscall_resolve_name(rule.call.encode())
    # Negative for a call that this architecture lacks, or that is newer than the library.
    if number >= 0:
        conditions = b"".join(struct.pack("IIQQ", *condition) for condition in rule.conditions)
        succeed(library.seccomp_rule_add_array(context, action, number, len(rule.conditions), conditions), rule.call)


def succeed(result: int, what: str) -> None:
    if result < 0:
        raise OSError(-result, f"libseccomp, {what}: {os.strerror(-result)}")


class FilterProgram(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_void_p))


class Filter:
    """A compiled filter, laid out as the kernel wants it."""

    def __init__(self, compiled: bytes) -> None:
        self.instructions = ctypes.create_string_buffer(compiled, len(compiled))
        self.words = memoryview(self.instructions).cast("B").cast("I")
        self.pid_places = [index for index, word in enumerate(self.words) if word == OWN_PID]
        self.program = FilterProgram(len(compiled) // 8, ctypes.addressof(self.instructions))
        self.installing: list[Step] = [
            self.write_own_pid,
            step("seccomp", "prctl", PR_SET_SECCOMP, MODE_FILTER, ctypes.addressof(self.program), 0, 0),
        ]

    def write_own_pid(self) -> None:
        for index in self.pid_places:
            self.words[index] = os.getpid()
