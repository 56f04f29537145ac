/** Why a program does not compile. */
export interface SyntaxFault {
  /** Default: the entry. */
  file?: string;
  line?: number;
  message: string;
  /** The compiler was stopped at this limit of its own, and there is no message. */
  limit?: "time" | "memory";
  /** The start of what a compiler said, with no path of the machine's. Empty where the message has it all. */
  output?: string;
  /** A linker's complaint that has plain words. For `undefined`, the message is the name. */
  cause?: "no-main" | "undefined" | "large-globals" | "large-values";
}
