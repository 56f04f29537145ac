import type { Observation } from "../../languages/observation.ts";
import { clip } from "../../values/literal.ts";
import { ACCEPTED, kattisMessage, MESSAGE_LENGTH, REFUSED, toolFailure } from "../program/kattis-protocol.ts";

/** `run`: the program's own run went wrong. `broken`: the interactor's did, as `how` continues "the interactor …". */
export type InteractionRuling =
  { kind: "accepted" | "run" } | { kind: "refused"; why?: string } | { kind: "broken"; how: string };

/**
 * Says whose failure decides a run. It is that of the side which ended first, because the other may then do anything:
 * a program that reads on after it was refused crashes, and so may an interactor whose program has crashed.
 */
export function ruleOn({ event, peer }: Observation): InteractionRuling {
  if (!peer) return { kind: event.kind === "returned" ? "broken" : "run", how: "was not run" };
  const status = peer.ending === "exited" ? peer.status : undefined;
  const hasOwnFault = event.kind !== "returned";
  if (status === ACCEPTED) return { kind: hasOwnFault ? "run" : "accepted" };
  // An interactor that hangs leaves a right program waiting until that is ended, which is then no fault of its own.
  const wasKeptWaiting = event.kind === "limit" && (peer.ending === "idle" || peer.ending === "cpu");
  if (hasOwnFault && !peer.endedFirst && !wasKeptWaiting) return { kind: "run" };
  if (status !== REFUSED) return { kind: "broken", how: toolFailure(peer, [ACCEPTED, REFUSED]) };
  return { kind: "refused", why: clip(kattisMessage(peer.files ?? {}).trim(), MESSAGE_LENGTH) || undefined };
}
