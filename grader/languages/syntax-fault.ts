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
  /** It lies in the problem's code, and is known to come from something that the student declared. */
  isMisfit?: true;
  /** The first fault in each other case that was compiled at the same time. */
  inOtherFiles?: SyntaxFault[];
}
