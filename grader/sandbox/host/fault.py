class MachineFault(Exception):
    """The sandbox or the machine failed, and the program is not to blame."""
