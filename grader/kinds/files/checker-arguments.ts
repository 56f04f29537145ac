import type { Trial } from "../../problem/task.ts";
import { tag } from "../../values/conform.ts";
import type { Entry, Value } from "../../values/value.ts";
import { kindOfTask } from "../kinds.ts";

const record = (entries: Entry[]): Value => ({ $dict: entries, record: "" });

/** What checker.ts is given to rule on a file: its text, and then what is known of it. Without `text`, the expected one. */
export function fileCheckerArguments({ input, expected }: Trial, name: string, text?: string): Value[] {
  const { parameters, toValues } = kindOfTask(input.task).inputs;
  const values = toValues(input);
  const wanted = expected.writes?.[name] ?? "";
  const args = parameters(input.task).map(
    (param, index): Entry => [param.name, tag(param.type, values[index] ?? null)],
  );
  return [
    (text ?? wanted).replaceAll("\r\n", "\n"),
    record([
      ["name", name],
      ["expected", wanted],
      ["args", record(args)],
      ["files", record(Object.entries(input.folder?.files ?? {}))],
    ]),
  ];
}
