import type { Limits } from "../problem/problem.ts";
import type { Interaction, Program, RunLimits, Sandbox } from "../sandbox/sandbox.ts";
import { TOOL_LIMITS } from "../sandbox/tool.ts";
import { decodeBytes, encodeBytes } from "../support/bytes.ts";
import type { Dialogue } from "../values/dialogue.ts";
import type { Build } from "./build.ts";
import type { Observation } from "./observation.ts";
import { observeRun } from "./observe.ts";
import type { ProgramRuns } from "./program-caller.ts";
import type { Request } from "./request.ts";
import { runLimits } from "./run-limits.ts";
import { withFolder, withWorkFolder } from "./work-folder.ts";

/** Runs a whole program with an interactor at the other end of its input and output. Each run starts both anew. */
export class InteractiveRuns implements ProgramRuns {
  constructor(
    private readonly sandbox: Sandbox,
    private readonly build: Build,
    private readonly interactor: Program,
    private readonly limits: Limits,
  ) {}

  async execute([request]: [Request, ...Request[]]): Promise<Observation[]> {
    const { program, load } = this.build;
    const { args, files, peerFiles } = request;
    const limits = runLimits(this.limits, [request]);
    const interaction = await this.sandbox.interact(
      { program: withWorkFolder(program), request: load.length > 0 ? load : undefined, args, files, limits },
      { program: this.interactor, files: peerFiles, limits: interactorLimits(limits) },
    );
    const { first, peer, peerEndedFirst } = interaction;
    const observation = {
      ...(await observeRun(first, this.build, this.limits.timeMs)),
      dialogue: dialogueOf(interaction),
      peer: { ...peer, endedFirst: peerEndedFirst },
    };
    return [withFolder(observation, first, request, program)];
  }

  async close(): Promise<void> {}
}

/** Each of the interactor's limits lies beyond the program's, so that a deadlock or a flood ends the program first. */
function interactorLimits({ cpuMs, idleMs, outputBytes }: RunLimits): RunLimits {
  return {
    ...TOOL_LIMITS,
    cpuMs: TOOL_LIMITS.cpuMs + cpuMs,
    idleMs: TOOL_LIMITS.idleMs + idleMs,
    outputBytes: 2 ** 28 + outputBytes,
    keptBytes: 2 ** 20,
  };
}

function dialogueOf({ first, peer, turns }: Interaction): Dialogue {
  const own = encodeBytes(first.stdout);
  const received = encodeBytes(peer.stdout);
  const answered = turns.map(([ownEnd, receivedEnd], index) => {
    const [ownStart, receivedStart] = turns[index - 1] ?? [0, 0];
    return {
      printed: decodeBytes(own.subarray(ownStart, ownEnd)),
      typed: decodeBytes(received.subarray(receivedStart, receivedEnd)),
    };
  });
  return [...answered, { printed: decodeBytes(own.subarray(turns.at(-1)?.[0] ?? 0)) }];
}
