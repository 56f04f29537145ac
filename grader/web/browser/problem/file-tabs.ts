// The editor's files: a button for each, and the buttons that add, rename and remove one.
import type { EditorState } from "@codemirror/state";
import type { EditorMode } from "../../../languages/editor-mode.ts";
import { one } from "../../../report/html/browser/dom.ts";
import type { TextFile } from "../../../service/drafts/draft.ts";
import type { Editor } from "./editor.ts";
import { hasEnding } from "./endings.ts";

/** What the files of the chosen language are like. */
export interface FileRules {
  mode: EditorMode;
  /** The endings that a name may have, headers' included. */
  endings: string[];
}

interface Tab {
  filename: string;
  /** Its text, cursor and history as they were when it was last shown. */
  state: EditorState;
}

const PATH = /^(?![./])(?!.*(\/[./]|\/$))[^\\:"*?<>|\p{Cc}]{1,80}$/u;

const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export class FileTabs {
  private tabs: Tab[] = [];
  private current = 0;
  private rules: FileRules = { mode: "plain", endings: [] };

  constructor(
    private readonly bar: HTMLElement,
    private readonly editor: Editor,
    private readonly onChange: () => void,
  ) {
    one("#add-file", bar).addEventListener("click", () => this.add());
    one("#rename-file", bar).addEventListener("click", () => this.rename());
    one("#remove-file", bar).addEventListener("click", () => this.remove());
  }

  get files(): TextFile[] {
    return this.tabs.map(({ filename, state }, index) => ({
      filename,
      source: index === this.current ? this.editor.text : state.doc.toString(),
    }));
  }

  get shownIndex(): number {
    return this.current;
  }

  /** Replaces all of the files, and shows the one at `shown`. */
  open(files: TextFile[], rules: FileRules, shown = 0): void {
    this.rules = rules;
    this.tabs = files.map(({ filename, source }) => ({ filename, state: this.editor.stateFor(source, rules.mode) }));
    this.show(shown);
  }

  private get tab(): Tab {
    return this.tabs[this.current] as Tab;
  }

  private show(index: number): void {
    this.current = index;
    this.editor.state = this.tab.state;
    this.draw();
  }

  private switchTo(index: number): void {
    this.tab.state = this.editor.state;
    this.show(index);
    this.editor.focus();
  }

  private draw(): void {
    const buttons = this.tabs.map(({ filename }, index) => {
      // A tab leaves out its folders, which are long in Java, unless only they tell it from another.
      const isAlone = this.tabs.filter((tab) => baseName(tab.filename) === baseName(filename)).length === 1;
      const textContent = isAlone ? baseName(filename) : filename;
      const button = Object.assign(document.createElement("button"), { type: "button", textContent, title: filename });
      button.setAttribute("aria-current", String(index === this.current));
      button.addEventListener("click", () => this.switchTo(index));
      return button;
    });
    one("#tabs", this.bar).replaceChildren(...buttons);
    one("#remove-file", this.bar).hidden = this.tabs.length < 2;
  }

  private add(): void {
    const filename = this.askName("");
    if (filename === undefined) return;
    this.tabs.push({ filename, state: this.editor.stateFor("", this.rules.mode) });
    this.switchTo(this.tabs.length - 1);
    this.onChange();
  }

  private rename(): void {
    this.tab.filename = this.askName(this.tab.filename) ?? this.tab.filename;
    this.draw();
    this.onChange();
  }

  private remove(): void {
    const question = this.bar.dataset.confirmRemove?.replace("%", () => this.tab.filename);
    if (this.editor.text.trim() !== "" && !confirm(question)) return;
    this.tabs.splice(this.current, 1);
    this.show(Math.max(0, this.current - 1));
    this.editor.focus();
    this.onChange();
  }

  /** Asks again, saying what is wrong, until the name is good. It is undefined if the student gives up. */
  private askName(own: string): string | undefined {
    const { askName = "", badName = "", takenName = "" } = this.bar.dataset;
    const { endings } = this.rules;
    let question = askName;
    for (let typed: string | undefined = own; ; ) {
      typed = prompt(question.replace("%", endings.join(", ")), typed)?.trim();
      if (!typed) return undefined;
      const name = typed;
      if (!PATH.test(name) || !hasEnding(name, endings)) question = badName;
      else if (this.tabs.some(({ filename }) => filename !== own && filename.toLowerCase() === name.toLowerCase()))
        question = takenName;
      else return name;
    }
  }
}
