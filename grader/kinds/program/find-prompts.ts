/*
 * Tells a run's prompts from its answers.
 *
 * Only what a program printed last before a wait can be a prompt: its unfinished line or, failing that, its last line.
 * Removing that can never supply an answer that is missing or wrong, but it could hide an answer too many, and in the
 * reference it could leave an answer unjudged. So a text must also behave like a prompt. What is printed before any
 * input cannot be an answer to it, so the first wait shows whether a program asks at all, and in what style.
 */
import type { Dialogue, Turn } from "../../values/dialogue.ts";
import {
  anyOf,
  asks,
  continuesSeries,
  hasLetter,
  isBareSign,
  shapeOf,
  sharesWord,
  startsQuestion,
  wordsOf,
} from "./prompt-wording.ts";

/** What is known of the right run, when a student's is read. */
export interface RightRun {
  /** The expected output. */
  answer: string;
  /** The prompt at each wait of the reference, or an empty text. Absent if its dialogue is not known. */
  prompts?: string[];
}

/** What a turn printed last. */
interface LastText {
  /** With the white space that follows it. */
  text: string;
  isWholeLine: boolean;
}

const LONGEST_PROMPT = 500;
/** Only so many wordings are looked for inside other text, which keeps the patterns small. */
const MOST_WORDINGS = 50;

/** The prompt with which each turn ends, or an empty text. Without `right`, the run is the reference's. */
export function findPrompts(dialogue: Dialogue, right?: RightRun): string[] {
  const hopeful = new PromptFinder(right, true).read(dialogue);
  const asksEveryTime = dialogue.every(({ typed }, index) => !typed || hopeful[index] !== "");
  return asksEveryTime ? hopeful : new PromptFinder(right, false).read(dialogue);
}

/** The text of each turn that is not its prompt. */
export function answerParts(dialogue: Dialogue, prompts: string[]): string[] {
  return dialogue.map(({ printed }, index) => {
    const answer = printed.slice(0, printed.length - (prompts[index] ?? "").length);
    // No waits were seen among lines that came all at once, so the prompts there are known by their wording.
    return /\n./s.test(dialogue[index - 1]?.typed ?? "") ? withoutLeading(answer, wordingsOf(prompts)) : answer;
  });
}

/** Removes what the pattern matches at the start of a line, or right after another such match. */
export function withoutLeading(text: string, pattern: string | undefined): string {
  if (pattern === undefined) return text;
  const prompt = new RegExp(pattern, "y");
  const kept: string[] = [];
  for (let at = 0; at < text.length; ) {
    prompt.lastIndex = at;
    const isPrompt = prompt.test(text);
    const end = isPrompt ? prompt.lastIndex : text.indexOf("\n", at) + 1 || text.length;
    if (!isPrompt) kept.push(text.slice(at, end));
    at = end;
  }
  return kept.join("");
}

function wordingsOf(prompts: string[]): string | undefined {
  const byShape = new Map(prompts.filter(Boolean).map((prompt) => [prompt.replace(/\d+/g, "0"), prompt]));
  return byShape.size > 0 ? anyOf([...byShape.values()].slice(0, MOST_WORDINGS)) : undefined;
}

function lastTextOf({ printed, typed }: Turn): LastText | undefined {
  const trimmed = printed.trimEnd();
  const text = printed.slice(trimmed.lastIndexOf("\n") + 1);
  if (typed === undefined || trimmed === "" || text.length > LONGEST_PROMPT) return undefined;
  return { text, isWholeLine: text.includes("\n") };
}

class PromptFinder {
  /** The prompt of each turn so far. */
  private readonly found: string[] = [];
  private readonly shapes = new Set<string>();
  /** Matches an earlier prompt at the end of a text. */
  private earlierAtEnd?: RegExp;
  private expected?: { lines: Set<string>; words: Set<string> };
  private lastTyped = "";

  /** `allowsPlainLines`: a whole line may be a prompt although it neither ends like a question nor starts like a request. */
  constructor(
    private readonly right: RightRun | undefined,
    private readonly allowsPlainLines: boolean,
  ) {}

  read(dialogue: Dialogue): string[] {
    for (const turn of dialogue) {
      const last = lastTextOf(turn);
      this.note(last ? this.promptIn(last, turn.typed === "") : "");
      this.lastTyped = turn.typed?.slice(-LONGEST_PROMPT) ?? "";
    }
    return this.found;
  }

  private note(prompt: string): void {
    this.found.push(prompt);
    if (prompt === "" || this.shapes.has(shapeOf(prompt))) return;
    this.shapes.add(shapeOf(prompt));
    if (this.shapes.size <= MOST_WORDINGS) this.earlierAtEnd = new RegExp(`${wordingsOf(this.found)}$`);
  }

  private promptIn({ text, isWholeLine }: LastText, isAtEnd: boolean): string {
    if (isWholeLine) return this.isWholeLinePrompt(text, isAtEnd) ? text : "";
    if (this.shapes.has(shapeOf(text))) return text;
    return this.promptAfterAnswer(text) ?? (this.isUnfinishedPrompt(text, isAtEnd) ? text : "");
  }

  /** An answer that lacks its line end shares a line with the next prompt, as in `4 Number: `. */
  private promptAfterAnswer(text: string): string | undefined {
    const match = this.earlierAtEnd?.exec(text);
    const before = text.slice(0, match?.index ?? 0);
    if (!match || before.trim() === "" || isBareSign(text)) return undefined;
    return this.isAnswerBefore(before, match[0]) ? match[0] : undefined;
  }

  /** The other reading is a longer prompt, such as `Repeat password: ` after `password: `. */
  private isAnswerBefore(before: string, prompt: string): boolean {
    const endsSentence = /[.!]\s*$/.test(before) || (/\S$/.test(before) && /^\p{Lu}/u.test(prompt));
    if (!hasLetter(before) || endsSentence) return true;
    if (!this.right) return /\d/.test(before);
    if (this.hasOnlyExpectedWords(before)) return true;
    if (asks(before) || continuesSeries(before) || this.repeatedWait() === undefined) return false;
    const isInLoop = this.right.prompts?.[this.found.length] === this.right.prompts?.[this.found.length - 1];
    return isInLoop || (/(^|\s)\P{Lu}\S*\s$/u.test(before) && /^\p{Lu}/u.test(prompt));
  }

  private isUnfinishedPrompt(text: string, isAtEnd: boolean): boolean {
    const [first] = this.found;
    if (first === undefined) return /[^\d\s.,-]/.test(text);
    if (!hasLetter(text)) return isBareSign(text) && (first !== "" || this.hasRoom());
    if (this.isEcho(text)) return false;
    if (asks(text)) return true;
    if (isAtEnd || first === "" || this.isExpectedLine(text)) return false;
    if (this.hasRoom()) return continuesSeries(text) || startsQuestion(text) || this.fitsReference(text, !asks(first));
    if (this.found.includes("")) return false;
    if (!this.right) return !/\d\W*$/.test(text) && (!asks(first) || wordsOf(text).length > 1);
    return !asks(first) || (wordsOf(text).length > 1 && !this.hasOnlyExpectedWords(text));
  }

  private isWholeLinePrompt(text: string, isAtEnd: boolean): boolean {
    const [first] = this.found;
    if (this.isExpectedLine(text)) return false;
    if (this.shapes.has(shapeOf(text))) return true;
    if (!hasLetter(text)) return first === undefined && isBareSign(text);
    if (this.isEcho(text)) return false;
    if (asks(text)) return first !== "" || (this.hasRoom() && !this.right?.prompts?.[0]);
    if (!this.right || !this.allowsPlainLines || isAtEnd) return false;
    const keepsToStyle = first === undefined || (first.includes("\n") && !asks(first));
    return this.right.prompts ? this.hasRoom() && this.fitsReference(text, keepsToStyle) : keepsToStyle;
  }

  /** Whether the reference has a prompt at this wait. */
  private hasRoom(): boolean {
    return Boolean(this.right?.prompts?.[this.found.length]);
  }

  /**
   * Whether a new text that does not read like a question may stand for the reference's prompt. Where the reference
   * repeats itself, as in a loop, a student who prints something new is more likely answering.
   */
  private fitsReference(text: string, keepsToStyle: boolean): boolean {
    if (!keepsToStyle) return this.repeatedWait(shapeOf) === undefined;
    const earlier = this.repeatedWait();
    return earlier === undefined || continuesSeries(text) || sharesWord(text, this.found[earlier] ?? "");
  }

  /** The first wait at which the reference had the prompt that it has at this one, if that was an earlier wait. */
  private repeatedWait(keyOf = (prompt: string): string => prompt): number | undefined {
    const prompts = this.right?.prompts ?? [];
    const key = keyOf(prompts[this.found.length] ?? "");
    const wait = key === "" ? -1 : prompts.findIndex((prompt) => keyOf(prompt) === key);
    return wait >= 0 && wait < this.found.length ? wait : undefined;
  }

  private isEcho(text: string): boolean {
    const typed = wordsOf(this.lastTyped);
    return wordsOf(text).every((word) => typed.includes(word));
  }

  private isExpectedLine(text: string): boolean {
    return this.expectedShapes().lines.has(shapeOf(text));
  }

  private hasOnlyExpectedWords(text: string): boolean {
    return wordsOf(text).every((word) => this.expectedShapes().words.has(shapeOf(word)));
  }

  /** Worked out only when needed, because the expected output may be long and most prompts are plain to see. */
  private expectedShapes(): { lines: Set<string>; words: Set<string> } {
    const answer = this.right?.answer ?? "";
    const shapes = (texts: string[]): Set<string> => new Set([...new Set(texts)].map(shapeOf));
    this.expected ??= { lines: shapes(answer.split("\n")), words: shapes(wordsOf(answer)) };
    return this.expected;
  }
}
