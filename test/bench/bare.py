"""The baselines: prints the milliseconds that a running Python takes for one pass over the calls.

`plain` makes the calls and nothing else. `confined` makes each in a fork that enters Landlock and seccomp, with nothing
relayed or measured: the least that keeps one case from the machine and from the next. `twice` shares the passes
between two processes.
"""

import json
import os
import runpy
import sys
import time

source, inputs, passes, mode, clock_name = sys.argv[1:]
function = runpy.run_path(source)["accessible_stones"]
clock = time.perf_counter if clock_name == "wall" else lambda: sum(os.times()[:4])
with open(inputs) as file:
    calls = [args for args, _ in json.load(file)]


def start(work, *args):
    if os.fork() == 0:
        work(*args)
        os._exit(0)


def plain(count):
    for _ in range(count):
        for args in calls:
            function(*args)


def confined(count):
    def call(args):
        take(entering)
        function(*args)

    for args in calls * count:
        start(call, args)
        os.wait()


def twice(count):
    start(plain, count // 2)
    plain(count // 2)
    os.wait()


if mode == "confined":
    sys.path.insert(0, "grader/sandbox/host")
    from confinement import Confinement, Permissions
    from libc import take

    confinement, may = Confinement(), Permissions(execute=False, write=True)
    entering = confinement.entering(may, confinement.ruleset_for(may, [], None))

started = clock()
{"plain": plain, "confined": confined, "twice": twice}[mode](int(passes))
print((clock() - started) * 1000 / int(passes))
