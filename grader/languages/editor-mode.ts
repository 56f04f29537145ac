/** The ways in which the site's editor can colour and indent code. web/browser/problem/editor.ts has each one. */
export type EditorMode = "plain" | "python" | "javascript" | "typescript" | "java" | "cpp";
