# The sample class in submissions/ was set only the three grid problems.
problems: [accessible-stones, count-neighbours, courtyards]
