import type { Files, Measurement, Program } from "../sandbox/sandbox.ts";
import type { Caller } from "./caller.ts";
import type { Observation } from "./observation.ts";
import type { Request } from "./request.ts";

/** The same program, with a private folder in which it may write, and which is fresh for each request. */
export function withWorkFolder(program: Program): Program {
  return { ...program, mayWrite: true, renewsFolder: true };
}

/** Adds what the run left in its folder, if its request has files. */
export function withFolder(
  observation: Observation,
  { files: written = {}, removedFiles = [], openFiles = [] }: Measurement,
  request: Request | undefined,
  program: Program,
): Observation {
  if (!request?.files) return observation;
  const files = new Map(Object.entries({ ...program.files, ...request.files, ...written }));
  for (const name of removedFiles) files.delete(name);
  return { ...observation, folder: { files, written: Object.keys(written), open: openFiles } };
}

/**
 * For a request that goes on from an earlier one: runs that, and gives this request with the files that it left. The
 * earlier run is not judged here, because it is a case of its own.
 */
export async function afterEarlierRuns(caller: Caller, request: Request): Promise<Request> {
  if (!request.earlier) return request;
  const earlier = await afterEarlierRuns(caller, request.earlier);
  const { folder } = await caller.alone(earlier);
  const names = [...Object.keys(earlier.files ?? {}), ...(folder?.written ?? [])];
  const left: Files = Object.fromEntries([...(folder?.files ?? [])].filter(([name]) => names.includes(name)));
  return { ...request, earlier: undefined, files: { ...left, ...request.files } };
}
