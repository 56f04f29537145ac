type Tree = [value: number, left: Tree, right: Tree] | null;

export function trim(root: Tree, least: number): Tree {
  if (!root) return null;
  const [value, left, right] = root;
  return value < least ? trim(right, least) : [value, trim(left, least), right];
}
