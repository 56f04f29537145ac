"""The system calls that a child may make. Any other fails with EPERM."""

from __future__ import annotations

import fcntl
import os
import resource
import signal
import termios
from typing import NamedTuple

from seccomp import OWN_PID, Condition, Rule, below, equal, masked

CLONE_THREAD = 0x10000
PR_SET_NAME, PR_GET_NAME = 15, 16
AF_UNIX = SOCK_STREAM = 1
SOCK_SEQPACKET = 5

UNCONDITIONAL = """
    read readv pread64 write writev lseek close close_range dup dup2 dup3 pipe pipe2
    stat lstat fstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64 getcwd chdir
    mmap munmap mremap mprotect madvise brk membarrier pkey_alloc pkey_free pkey_mprotect
    futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity sched_getparam
    sched_getscheduler getcpu
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack restart_syscall
    alarm setitimer getitimer pause
    clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage
    poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
    sendto recvfrom getsockname getsockopt
    getpid gettid getppid getuid geteuid getgid getegid getrlimit uname sysinfo getrandom
    exit exit_group
"""
# These are harmless, and only programs that write or start others have been seen to need them.
WITH_EITHER_PERMISSION = """
    getgroups getresuid getresgid getpriority umask fchdir statfs fstatfs fadvise64 sendfile
"""
# Landlock keeps these to the run's folder. It cannot do so for chmod, nor on every kernel for truncate.
WRITING = "creat mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 ftruncate pwrite64 fsync fdatasync"
# There is no setsid or setpgid here, because a process must not leave the group that is measured and ended.
STARTING_PROCESSES = "fork vfork wait4 waitid getpgrp getpgid"
CLONE_PARENT = 0x8000
CLONE_NAMESPACES = 0x7E020000
IOCTLS = [termios.TIOCGWINSZ, termios.FIONBIO, termios.FIONREAD, termios.FIOCLEX, termios.FIONCLEX]
# F_SETOWN is left out, because it would send signals to other processes.
FCNTLS = [fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC, fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_SETFL]
# A child must be unable to bring these on itself, or it could pass its own failure off as the machine's.
OUTSIDE_SIGNALS = (signal.SIGKILL, signal.SIGTERM)
# The limits that a child may change. RLIMIT_CPU is left out, because it ends in a SIGKILL.
OWN_LIMITS = [
    resource.RLIMIT_STACK,
    resource.RLIMIT_DATA,
    resource.RLIMIT_AS,
    resource.RLIMIT_NOFILE,
    resource.RLIMIT_CORE,
]


class Permissions(NamedTuple):
    # To replace itself with a program that it can read, which is how all but warm Python start.
    execute: bool
    write: bool = False
    start_processes: bool = False
    # To be told that a mode was set by a file's path, as a tool needs. Any other program is refused outright.
    seem_to_chmod: bool = False
    # To be told that standard output is a terminal.
    see_terminal: bool = False


def allowed_calls(may: Permissions) -> list[Rule]:
    return [
        *basic_calls(),
        terminal_question(may.see_terminal),
        *([Rule("execve")] if may.execute else []),
        *(writing_calls() if may.write else []),
        *(Rule(name, pretend=True) for name in ("chmod", "fchmodat") if may.seem_to_chmod),
        *(process_calls() if may.start_processes else []),
        *(Rule(name) for name in WITH_EITHER_PERMISSION.split() if may.write or may.start_processes),
    ]


def basic_calls() -> list[Rule]:
    return [
        *(Rule(name) for name in UNCONDITIONAL.split()),
        *opening("open", flags=1),
        *opening("openat", flags=2),
        *(Rule("ioctl", (equal(1, request),)) for request in IOCTLS),
        *(Rule("fcntl", (equal(1, command),)) for command in FCNTLS),
        *(Rule("prctl", (equal(0, option),)) for option in (PR_SET_NAME, PR_GET_NAME)),
        Rule("clone", (masked(0, CLONE_THREAD, CLONE_THREAD),)),
        Rule("prlimit64", (equal(0, 0), equal(2, 0))),
        *(Rule("prlimit64", (equal(0, 0), equal(1, limit))) for limit in OWN_LIMITS),
        *(Rule("setrlimit", (equal(0, limit),)) for limit in OWN_LIMITS),
        # An event loop wakes itself through such a pair, which leads nowhere else.
        Rule("socketpair", (equal(0, AF_UNIX), masked(1, 0xF, SOCK_STREAM))),
        *(Rule("kill", (equal(0, OWN_PID), signals)) for signals in own_signals(1)),
        *(Rule("tgkill", (equal(0, OWN_PID), signals)) for signals in own_signals(2)),
    ]


def terminal_question(see_terminal: bool) -> Rule:
    """`isatty` asks for a terminal's settings, and looks only at whether that call succeeds."""
    asking = equal(1, termios.TCGETS)
    return Rule("ioctl", (equal(0, 1), asking), pretend=True) if see_terminal else Rule("ioctl", (asking,))


def writing_calls() -> list[Rule]:
    return [
        *(Rule(name) for name in WRITING.split()),
        # Setting a mode or a date seems to work and does nothing, since a linker or a copy may give up on an error.
        *(Rule(name, pretend=True) for name in ("fchmod", "utimensat")),
        # A copy also asks for the file's extended attributes, and is told that there are none.
        Rule("listxattr", pretend=True),
    ]


def process_calls() -> list[Rule]:
    return [
        *(Rule(name) for name in STARTING_PROCESSES.split()),
        Rule("clone", (masked(0, CLONE_THREAD | CLONE_PARENT | CLONE_NAMESPACES, 0),)),
        # Rust starts a process through such a pair. Like a stream's, and unlike a datagram's, it reaches no address.
        Rule("socketpair", (equal(0, AF_UNIX), masked(1, 0xF, SOCK_SEQPACKET))),
    ]


def own_signals(argument: int) -> list[Condition]:
    """0 to 31 but for OUTSIDE_SIGNALS. The kernel ignores an argument's upper half, so "anything but" would not do."""
    between = (equal(argument, number) for number in range(signal.SIGKILL + 1, signal.SIGTERM))
    return [below(argument, signal.SIGKILL), *between, masked(argument, 2**64 - 16, 16)]


def opening(name: str, flags: int) -> list[Rule]:
    """Refuses to truncate a file that is opened for reading, which Landlock allows before Linux 6.2."""
    return [
        Rule(name, (masked(flags, os.O_TRUNC, 0),)),
        *(Rule(name, (masked(flags, os.O_ACCMODE, mode),)) for mode in (os.O_WRONLY, os.O_RDWR)),
    ]
