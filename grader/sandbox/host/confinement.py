"""Puts the three parts together: no privileges, Landlock and the seccomp filter."""

from __future__ import annotations

import os
import signal
from collections.abc import Iterable

import landlock
import libc
import seccomp
from allowed_calls import Permissions, allowed_calls
from libc import Step

PR_SET_PDEATHSIG, PR_GET_SECCOMP, PR_SET_NO_NEW_PRIVS = 1, 21, 38
SIGKILL = int(signal.SIGKILL)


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
            self.library = seccomp.load_library()
            self.filters: dict[Permissions, seccomp.Filter] = {}
            # Most sessions need one of these, so they are compiled once for all.
            for execute, write in ((False, True), (True, True), (True, False)):
                self.filter_for(Permissions(execute, write))
        except OSError as error:
            raise Unavailable(missing, error) from error
        libc.prctl(PR_SET_NO_NEW_PRIVS, 1)

    def filter_for(self, may: Permissions) -> seccomp.Filter:
        if may not in self.filters:
            self.filters[may] = seccomp.compile_filter(self.library, allowed_calls(may))
        return self.filters[may]

    def ruleset_for(self, may: Permissions, readable: list[str], folder: str | None) -> int:
        return landlock.create_ruleset(
            [*readable, folder] if folder else readable, may.execute, folder if may.write else None
        )

    def entering(self, may: Permissions, ruleset: int) -> list[Step]:
        """The steps that confine a process for good."""
        return [libc.DROP_CAPABILITIES, landlock.restricting(ruleset), *self.filter_for(may).installing]

    def call_names(self, names: Iterable[str]) -> dict[int, str]:
        """The names by their system calls' numbers on this machine."""
        return {self.library.seccomp_syscall_resolve_name(name.encode()): name for name in names}


def dying_with(parent: int) -> list[Step]:
    """The steps after which a process ends when its parent does, even if that was a moment ago."""

    def end_if_orphan() -> None:
        if os.getppid() != parent:
            os._exit(1)

    return [libc.step("the signal at the parent's end", "prctl", PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0), end_if_orphan]
