// How Moodle and Canvas name what they export.
import type { Student } from "./intake.ts";
import { fold } from "./names.ts";

/** What a name at the top of the class says. */
export interface Label {
  /** The same for all that one student handed in. */
  key: string;
  student: Student;
  /** The name that the student gave the file, where the label is a prefix to it. */
  ownName?: string;
  late?: boolean;
  /** It holds what the student typed or pasted into the system's editor, as a web page. */
  isOnlineText?: boolean;
}

// The folder that all the students with no group share has no number.
const MOODLE = /^(.*?)(?:_(\d+))?_assignsubmission_([a-z]+)(_?)(.*)$/s;
// An anonymous assignment has no name, and letters in its ids. Text and links have no attachment number.
const CANVAS = /^(?:(.*?)_)??(?:(LATE|late)_)?(\d+|anon_[A-Za-z0-9]+)_(?:\d+_(.+)|((?:text|link)\.html))$/s;

export function moodleLabel(top: string): Label | undefined {
  const [, name = "", participant, plugin, underscore, ownName] = MOODLE.exec(top) ?? [];
  if (!plugin) return undefined;
  const folder = `${name}_${participant}_assignsubmission_file${underscore}`;
  return {
    key: `moodle/${participant}/${fold(name)}`,
    student: participant ? { id: participant, name, moodle: { participant, folder } } : { id: name, team: name },
    ownName: ownName || undefined,
    isOnlineText: plugin === "onlinetext",
  };
}

export function canvasLabel(top: string): Label | undefined {
  const [, name, late, userId, upload, page] = CANVAS.exec(top) ?? [];
  if (!userId || (name === undefined && !userId.startsWith("anon"))) return undefined;
  const student = { id: userId, ...(name && { name }), canvas: { userId } };
  return {
    key: `canvas/${userId}`,
    student,
    ownName: upload ?? page,
    late: late !== undefined,
    isOnlineText: page === "text.html",
  };
}

/** The labels among the names at the top of a class. `files` are those of them that are not folders. */
export function exportLabels(tops: string[], files: Set<string>): Map<string, Label> {
  const names = new Map<string, Set<string>>();
  for (const label of [...files].map(canvasLabel)) {
    if (label) names.set(label.key, (names.get(label.key) ?? new Set<string>()).add(fold(label.student.name ?? "")));
  }
  const labels = new Map<string, Label>();
  for (const top of tops) {
    const canvas = canvasLabel(top);
    // A Canvas id counts only if it always comes with one name. In ana_2025_1_a.py and rui_2025_1_a.py, 2025 is
    // nobody's id.
    const label = moodleLabel(top) ?? (canvas && names.get(canvas.key)?.size === 1 ? canvas : undefined);
    if (label) labels.set(top, label);
  }
  return labels;
}
