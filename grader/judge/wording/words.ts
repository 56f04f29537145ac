/** What is wrong, and what to try. */
export interface Words {
  message: string;
  hint?: string;
  /** The line of code that the hint ends with. */
  code?: string;
  /** The compiler's own message, where `message` has it in plain words. */
  said?: string;
  /** The lines that a compiler printed. */
  output?: string[];
}
