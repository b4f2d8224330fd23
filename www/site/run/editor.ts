// The student's program, with the lines lit that ran in the step on screen.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export interface Lighting {
  ran: number[];
  faulty: number[];
}

export interface Typing {
  /** `replaces` says that all of the text went. */
  typed(program: string, replaces: boolean): void;
  open(file: File): void;
  run(): void;
}

function decorationsOf(text: Text, lighting: Lighting): Extension {
  const lines = (["ran", "faulty"] as const).flatMap((name) =>
    lighting[name]
      .filter((line) => line >= 1 && line <= text.lines)
      .map((line) => Decoration.line({ class: name }).range(text.line(line).from)),
  );
  return EditorView.decorations.of(Decoration.set(lines, true));
}

export class Editor {
  readonly #view = new EditorView();
  readonly #lit = new Compartment();
  #program: string | undefined;
  #label = "";
  #lighting = "";

  constructor(readonly typing: Typing) {}

  #stateOf(program: string): EditorState {
    const run = () => {
      this.typing.run();
      return true;
    };
    return EditorState.create({
      doc: program,
      extensions: [
        lineNumbers(),
        history(),
        pythonLanguage,
        indentOnInput(),
        indentUnit.of(/^\t/m.test(program) ? "\t" : "    "),
        syntaxHighlighting(classHighlighter),
        keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.domEventHandlers({ drop: (event) => this.#dropped(event) }),
        EditorView.contentAttributes.of(() => ({ "aria-label": this.#label, tabindex: "0" })),
        this.#lit.of([]),
        EditorView.updateListener.of(({ docChanged, state, startState, changes }) => {
          if (!docChanged) return;
          const replaces = changes.touchesRange(1, startState.doc.length - 1) === "cover";
          this.#program = state.doc.toString();
          this.typing.typed(this.#program, replaces);
        }),
      ],
    });
  }

  /** A file takes the place of the whole program, and is not put into it. */
  #dropped(event: DragEvent): boolean {
    const file = event.dataTransfer?.files[0];
    if (file) this.typing.open(file);
    return !!file;
  }

  show(program: string, label: string): HTMLElement {
    if (label !== this.#label) this.#view.contentDOM.ariaLabel = label;
    this.#label = label;
    if (program !== this.#program) {
      this.#program = program;
      this.#lighting = "";
      this.#view.setState(this.#stateOf(program));
    }
    return this.#view.dom;
  }

  light(lighting: Lighting): void {
    const key = JSON.stringify(lighting);
    if (key === this.#lighting) return;
    this.#lighting = key;
    const lines = decorationsOf(this.#view.state.doc, lighting);
    this.#view.dispatch({ effects: this.#lit.reconfigure(lines) });
  }

  /** Scrolls the program, and never the page. */
  reveal(line: number): void {
    const { state, scrollDOM } = this.#view;
    if (line < 1 || line > state.doc.lines) return;
    const { top } = this.#view.lineBlockAt(state.doc.line(line).from);
    scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }
}
