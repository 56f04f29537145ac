# Only the interactor reads an input: the number of houses, and the first dry one.
- { name: short-street, example: true, input: 6 3 }
- { name: one-house, input: 1 1 }
- { name: all-dry, input: 1000 1 }
- { name: last-house, input: 1000 1000 }
- { name: halfway, input: 1000 501 }
