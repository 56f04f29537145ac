import { PlainChild, type Surroundings } from "./plain-child.ts";
import { type Interaction, type Party, SandboxError } from "./sandbox.ts";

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
    firstChild.talkTo(peerChild, () => {
      peerEndedFirst ??= false;
    });
    peerChild.talkTo(firstChild, () => {
      peerEndedFirst ??= true;
    });
    const measured = await Promise.all([
      firstChild.ask(first.request, first.limits, "exit"),
      peerChild.ask(peer.request, peer.limits, "exit"),
    ]);
    return { first: measured[0], peer: measured[1], peerEndedFirst: peerEndedFirst ?? false };
  } finally {
    await Promise.all(started.map((child) => child.end()));
  }
}
