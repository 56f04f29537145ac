import { PlainChild, type Surroundings } from "./plain-child.ts";
import { type Interaction, type Party, SandboxError } from "./sandbox.ts";

const MOST_TURNS = 1000;

/** `Sandbox.interact` for the portable sandbox. */
export async function interactPlainly(first: Party, peer: Party, surroundings: Surroundings): Promise<Interaction> {
  if (surroundings.reaper.writableEnded) throw new SandboxError("the sandbox has been closed");
  const started: PlainChild[] = [];
  const start = async ({ program, args, request, files }: Party): Promise<PlainChild> => {
    const child = await PlainChild.start(program, surroundings, {
      args,
      request,
      files,
      isDirect: !request,
      hasPeer: true,
    });
    started.push(child);
    return child;
  };
  try {
    const firstChild = await start(first);
    const peerChild = await start(peer);
    let peerEndedFirst: boolean | undefined;
    const printed = { first: 0, peer: 0 };
    const turns: Interaction["turns"] = [];
    const noteFirst = (bytes: number): void => {
      printed.first += bytes;
    };
    const notePeer = (bytes: number): void => {
      printed.peer += bytes;
      if (turns.at(-1)?.[0] === printed.first) turns.pop();
      if (turns.length < MOST_TURNS) turns.push([printed.first, printed.peer]);
    };
    firstChild.talkTo(peerChild, noteFirst, () => {
      peerEndedFirst ??= false;
    });
    peerChild.talkTo(firstChild, notePeer, () => {
      peerEndedFirst ??= true;
    });
    const measured = await Promise.all([
      firstChild.ask(first.request, first.limits, "exit"),
      peerChild.ask(peer.request, peer.limits, "exit"),
    ]);
    return { first: measured[0], peer: measured[1], peerEndedFirst: peerEndedFirst ?? false, turns };
  } finally {
    await Promise.all(started.map((child) => child.end()));
  }
}
