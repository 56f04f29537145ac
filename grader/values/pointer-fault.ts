// What can be wrong with an answer in a language whose functions answer through pointers.

export const POINTER_FAULTS = [
  // A pointer leads to freed memory, to a local variable, or nowhere.
  ...["freed", "local", "invalid"],
  // Nothing was stored, or a string has no end.
  ...["unset", "unterminated"],
  // The call wrote outside an array.
  ...["past", "before"],
  // It returned a count for which there is no room, or a length that is not its string's.
  ...["count", "length"],
  // It returned a pointer that is not the argument, or that does not lead into it.
  ...["unreturned", "elsewhere"],
] as const;

export interface PointerFault {
  kind: (typeof POINTER_FAULTS)[number];
  /** Absent if the fault is in the returned value. */
  param?: string;
  /** The number that the call returned, and the true one. */
  said?: number;
  found?: number;
}
