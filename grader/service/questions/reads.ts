import type { Visitor } from "../assignments/states.ts";
import type { Service } from "../service.ts";
import { listQuestions, type Question } from "./questions.ts";

/** A question or an announcement as its reader saw it. */
export interface Read {
  id: string;
  toldAt: string;
}

export const readOf = ({ id, answeredAt, askedAt }: Question): Read => ({ id, toldAt: answeredAt ?? askedAt });

/** One that has changed since it was seen stays unread. */
export async function markRead(service: Service, visitor: Visitor, seen: Read[]): Promise<void> {
  const rows = (await listQuestions(service, visitor, { onlyUnread: true }))
    .map(readOf)
    .filter(({ id, toldAt }) => seen.some((one) => one.id === id && one.toldAt === toldAt))
    .map(({ id, toldAt }) => ({ userId: visitor.user.id, questionId: id, toldAt }));
  if (rows.length === 0) return;
  await service.db
    .insertInto("questionReads")
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(["userId", "questionId"]).doUpdateSet({ toldAt: (row) => row.ref("excluded.toldAt") }),
    )
    .execute();
}
