title: Around the corner
statement: How many neighbours does a corner of a square grid have?
functions:
  around:
    params:
      size: { type: int, range: 1..9 }
    returns: int
