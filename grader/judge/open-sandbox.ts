import { ToolchainMissing } from "../languages/language.ts";
import { findInterpreter } from "../languages/python/interpreter.ts";
import { ConfinedSandbox } from "../sandbox/confined.ts";
import { ConfinementUnavailable, type Sandbox } from "../sandbox/sandbox.ts";

/** `required` confines or fails; `preferred` falls back to the portable runner; `none` always uses that. */
export type SandboxChoice = "required" | "preferred" | "none";

export interface OpenedSandbox {
  sandbox: Sandbox;
  /** Why a `preferred` sandbox is the portable one. */
  fellBack?: ConfinementUnavailable;
}

async function portable(): Promise<Sandbox> {
  const { PortableSandbox } = await import("../sandbox/portable.ts");
  return new PortableSandbox();
}

export async function openSandbox(choice: SandboxChoice, sessions = 1): Promise<OpenedSandbox> {
  if (choice === "none") return { sandbox: await portable() };
  try {
    return { sandbox: await ConfinedSandbox.start(await findInterpreter(), sessions) };
  } catch (error) {
    const cause = error instanceof ToolchainMissing ? new ConfinementUnavailable("python", error.message) : error;
    if (choice === "required" || !(cause instanceof ConfinementUnavailable)) throw cause;
    return { sandbox: await portable(), fellBack: cause };
  }
}
