"""The baseline: prints the milliseconds that a running Python takes to make the calls, and nothing around them."""

import json
import runpy
import sys
import time

source, inputs, passes, clock_name = sys.argv[1:]
function = runpy.run_path(source)["accessible_stones"]
clock = getattr(time, clock_name)
with open(inputs) as file:
    calls = [args for args, _ in json.load(file)]
started = clock()
for _ in range(int(passes)):
    for args in calls:
        function(*args)
print((clock() - started) * 1000 / int(passes))
