import type { Value } from "./value.ts";

/** Collections nested deeper than this are cut off by the runners, and refused here. */
export const MAX_DEPTH = 100;

const INTEGER = /^(0|-?[1-9]\d*)$/;
const FLOAT = /^(nan|-?inf|-?\d+(\.\d+)?(e[+-]?\d+)?)$/;
const MAX_DIGITS = 1_000_000;

/** Whether parsed JSON from a student's process is a well-formed tagged value. */
export function isValue(data: unknown, depth = 0): data is Value {
  if (typeof data === "number") return Number.isInteger(data) ? Number.isSafeInteger(data) : Number.isFinite(data);
  if (data === null || typeof data === "boolean" || typeof data === "string") return true;
  if (typeof data !== "object" || depth > MAX_DEPTH) return false;
  const areValues = (items: unknown): boolean =>
    Array.isArray(items) && items.every((item) => isValue(item, depth + 1));
  if (Array.isArray(data)) return areValues(data);
  const [content, rest] = Object.values(data);
  switch (Object.keys(data).join()) {
    case "$int":
      return typeof content === "string" && content.length <= MAX_DIGITS && INTEGER.test(content);
    case "$float":
      return typeof content === "string" && content.length < 40 && FLOAT.test(content);
    case "$other":
      return typeof content === "string" && content.length <= 200;
    case "$tuple":
    case "$set":
      return areValues(content);
    case "$plain":
      return isValue(content, depth + 1);
    case "$tree,shape":
      return areValues(content) && isShape(rest, content.length);
    case "$nodes":
      return areValues(content) && content.every(isRow);
    case "$nodes,given":
      return Array.isArray(rest) && rest.every(Number.isInteger) && isValue({ $nodes: content }, depth);
    case "$nodes,root":
      return (rest === "freed" || rest === "invalid") && isValue({ $nodes: content }, depth);
    case "$seen,className":
    case "$dict,record":
      return typeof rest === "string" && rest.length <= 200 && isValue({ $dict: content }, depth);
    case "$dict":
    case "$dict,textKeys":
      return Array.isArray(content) && content.every((entry) => areValues(entry) && entry.length === 2);
    default:
      return false;
  }
}

function isRow(row: unknown): boolean {
  return Array.isArray(row) && typeof row[0] === "string" && row[0].length <= 200;
}

/** Whether a text is the shape of one tree with this many nodes: see tree.ts. */
function isShape(shape: unknown, size: number): boolean {
  if (typeof shape !== "string" || shape.length !== 3 * size) return false;
  const hasItem: boolean[] = [];
  for (const [index, mark] of [...shape].entries()) {
    if (mark === "(" && (index === 0 || hasItem.length > 0)) hasItem.push(false);
    else if (mark === "." && hasItem.at(-1) === false) hasItem[hasItem.length - 1] = true;
    else if (mark !== ")" || !hasItem.pop()) return false;
  }
  return hasItem.length === 0;
}
