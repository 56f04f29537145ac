"""Which files a child may open. See the kernel's userspace-api/landlock."""

from __future__ import annotations

import os
import stat
import struct

from libc import Step, step, syscall

# The same on every architecture.
CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_VERSION = PATH_BENEATH = 1
EXECUTE, WRITE_FILE, READ_FILE, READ_DIR = 1, 2, 4, 8
REMOVE_DIR, REMOVE_FILE, MAKE_DIR, MAKE_FILE, REFER, TRUNCATE = 1 << 4, 1 << 5, 1 << 7, 1 << 8, 1 << 13, 1 << 14
# These make no links, pipes or devices, so what a program leaves behind is safe to read.
WRITE = WRITE_FILE | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_FILE | REFER | TRUNCATE

DEVICES = {"/dev/null": READ_FILE | WRITE_FILE, "/dev/urandom": READ_FILE}


def version() -> int:
    return syscall("Landlock", CREATE_RULESET, None, 0, ASK_VERSION)


def create_ruleset(readable: list[str], may_execute: bool, writable: str | None) -> int:
    """A ruleset that denies all that this kernel's Landlock can, apart from the given paths."""
    abi = version()
    file_rights = {1: 13, 2: 14, 3: 15, 4: 15}.get(abi, 16)
    tcp, signals_and_sockets = (0b11 if abi >= 4 else 0), (0b11 if abi >= 6 else 0)
    handled = struct.pack("=QQQ", (1 << file_rights) - 1, tcp, signals_and_sockets)
    ruleset = syscall("Landlock", CREATE_RULESET, handled, len(handled), 0)
    for path in readable:
        grant(ruleset, path, READ_FILE | READ_DIR | (EXECUTE if may_execute else 0))
    if writable:
        grant(ruleset, writable, WRITE & ((1 << file_rights) - 1))
    for path, rights in DEVICES.items():
        grant(ruleset, path, rights)
    return ruleset


def grant(ruleset: int, path: str, rights: int) -> None:
    try:
        descriptor = os.open(path, os.O_PATH)
    except OSError:
        return
    try:
        if not stat.S_ISDIR(os.fstat(descriptor).st_mode):
            rights &= ~READ_DIR
        syscall(f"Landlock on {path}", ADD_RULE, ruleset, PATH_BENEATH, struct.pack("=Qi", rights, descriptor), 0)
    finally:
        os.close(descriptor)


def restricting(ruleset: int) -> Step:
    return step("Landlock", "syscall", RESTRICT_SELF, ruleset, 0)
