// expect: accepted
function positionOf(items, target) {
  for (const [index, item] of items.entries()) {
    if (item === target) return index;
  }
}
