import { type Request, runRequest } from "../../languages/request.ts";
import type { Needs } from "../../problem/signature.ts";
import type { ProgramInput, ProgramTask } from "../../problem/task.ts";

/** What runs a whole program on this input, be it a student's or the reference. */
export function programRequest({ task, text, args }: ProgramInput): Request {
  return { ...runRequest(task.name, text, args), ...(task.prompts && { isTyped: true }) };
}

export function programNeeds({ prompts }: ProgramTask): Partial<Needs> {
  return prompts ? { main: true, flushesToRead: true } : { main: true };
}
