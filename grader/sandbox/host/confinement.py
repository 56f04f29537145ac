"""Puts the three parts together: no privileges, Landlock and the seccomp filter."""

from __future__ import annotations

import os
import signal
from collections.abc import Iterable

import landlock
import libc
import seccomp
from allowed_calls import Permissions, allowed_calls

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
            self.filters: dict[Permissions, bytes] = {}
            # Most sessions need one of these, so they are compiled once for all.
            for execute, write in ((False, True), (True, True), (True, False)):
                self.filter_for(Permissions(execute, write))
        except OSError as error:
            raise Unavailable(missing, error) from error
        libc.prctl(PR_SET_NO_NEW_PRIVS, 1)

    def filter_for(self, may: Permissions) -> bytes:
        if may not in self.filters:
            self.filters[may] = seccomp.compile_filter(self.library, allowed_calls(may))
        return self.filters[may]

    def ruleset_for(self, may: Permissions, readable: list[str], folder: str | None) -> int:
        return landlock.create_ruleset(
            [*readable, folder] if folder else readable, may.execute, folder if may.write else None
        )

    def enter(self, ruleset: int, compiled_filter: bytes) -> None:
        """Confines the calling process for good."""
        libc.drop_capabilities()
        landlock.restrict_self(ruleset)
        seccomp.install(compiled_filter)

    def call_names(self, names: Iterable[str]) -> dict[int, str]:
        """The names by their system calls' numbers on this machine."""
        return {self.library.seccomp_syscall_resolve_name(name.encode()): name for name in names}


def die_with_parent(parent: int) -> None:
    libc.prctl(PR_SET_PDEATHSIG, SIGKILL)
    if os.getppid() != parent:
        os._exit(1)
