import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { EditorMode } from "../../../languages/editor-mode.ts";

const GRAMMARS: Record<EditorMode, Extension> = {
  plain: [],
  python: pythonLanguage,
  javascript: javascriptLanguage,
  typescript: typescriptLanguage,
  java: javaLanguage,
  cpp: cppLanguage,
};

// The theme's variables reach into the shadow root, and bring dark mode with them.
const LOOK = [
  EditorView.theme({
    "&": { height: "100%", fontSize: "var(--code-size)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.55" },
    ".cm-content": { caretColor: "var(--ink)", padding: "0.5rem 0" },
    ".cm-gutters": { background: "var(--wash)", color: "var(--muted)", border: "none" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--unjudged)" },
      { tag: tags.comment, color: "var(--muted)" },
      { tag: [tags.string, tags.regexp], color: "var(--good)" },
      { tag: [tags.number, tags.bool, tags.null], color: "var(--warn)" },
      { tag: [tags.function(tags.variableName), tags.typeName, tags.className], color: "var(--accent)" },
    ]),
  ),
];

// Replaces a selection with what is typed. Left to do that, Chromium copies the colour into an inline style, which the
// policy refuses.
const TYPE_OVER = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

export class Editor {
  private readonly view: EditorView;
  private readonly common: Extension;

  constructor(host: HTMLElement, on: { change(): void; run(): void }) {
    // In a shadow root CodeMirror adopts its style sheets, where the policy would refuse a style element.
    const root = host.attachShadow({ mode: "open" });
    this.view = new EditorView({ parent: root, root });
    const run = (): boolean => {
      on.run();
      return true;
    };
    const { label = "", keys = "" } = host.dataset;
    this.common = [
      LOOK,
      TYPE_OVER,
      lineNumbers(),
      highlightSpecialChars(),
      history(),
      indentOnInput(),
      bracketMatching(),
      keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": label, "aria-description": keys, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && on.change()),
    ];
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** It can be undone. */
  set text(insert: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  get state(): EditorState {
    return this.view.state;
  }

  set state(state: EditorState) {
    this.view.setState(state);
  }

  focus(): void {
    this.view.focus();
  }

  showLine(number: number): void {
    const { doc } = this.view.state;
    this.view.dispatch({
      selection: { anchor: doc.line(Math.max(1, Math.min(number, doc.lines))).from },
      scrollIntoView: true,
    });
    this.focus();
  }

  /** A text with a history of its own, so that undoing never brings back another file's code. */
  stateFor(doc: string, mode: EditorMode): EditorState {
    // The editor indents as the code already does, because Python refuses a file that mixes tabs with spaces.
    const unit = /^(\t| {2}(?=\S)| {4})/m.exec(doc)?.[0] ?? "    ";
    const extensions = [this.common, GRAMMARS[mode], indentUnit.of(unit)];
    return EditorState.create({ doc, extensions });
  }
}
