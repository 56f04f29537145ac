"""Puts the three parts together: no privileges, Landlock and the seccomp filter."""

from __future__ import annotations

import os
import signal
from typing import Callable

import landlock
import libc
import seccomp
from allowed_calls import allowed_calls, tool_calls

PR_SET_PDEATHSIG, PR_GET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 21, 38


class Unavailable(Exception):
    def __init__(self, missing: str, cause: OSError) -> None:
        super().__init__(str(cause))
        self.missing = missing


class Confinement:
    """Made once, in the host. From then on no descendant can gain a privilege by executing a file."""

    def __init__(self) -> None:
        missing = "landlock"
        try:
            landlock.version()
            missing = "seccomp"
            libc.prctl(PR_GET_SECCOMP, 0)
            missing = "libseccomp"
            library = self.library = seccomp.load_library()
            self.filters = {mode: seccomp.compile_filter(library, allowed_calls(mode)) for mode in (False, True)}
        except OSError as error:
            raise Unavailable(missing, error) from error
        libc.prctl(PR_SET_NO_NEW_PRIVS, 1)

    def prepare(self, readable: list[str], may_execute: bool, writable: str | None) -> Callable[[], None]:
        """Returns what a child calls to confine itself. Only a tool has a folder to write in."""
        ruleset = landlock.create_ruleset(readable, may_execute, writable)
        compiled = seccomp.compile_filter(self.library, tool_calls()) if writable else self.filters[may_execute]

        def confine() -> None:
            libc.drop_capabilities()
            landlock.restrict_self(ruleset)
            seccomp.install(compiled)

        return confine


def die_with_parent(parent: int) -> None:
    libc.prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        os._exit(1)
