// What the user has typed or pasted into one checker. A link, an example, a file or another tab
// never writes over it: each begins a new draft, and the earlier ones can be opened again.

export type Texts = Record<string, string>;

export interface Draft {
  id: string;
  /** When it was last changed. */
  at: number;
  texts: Texts;
}

const MOST_DRAFTS = 20;
/** In characters. Storage holds about five times as many in all. */
const LONGEST_SAVED = 1_000_000;

function parse(stored: string | null): Draft | undefined {
  try {
    const { id, at, texts } = JSON.parse(stored ?? "") as Draft;
    const isSound = Object.values(texts).every((text) => typeof text === "string");
    return isSound ? { id: String(id), at: Number(at), texts } : undefined;
  } catch {
    return undefined;
  }
}

export class Drafts {
  texts: Texts = {};
  /** Absent while the texts are not the user's own, as a link's are until they are edited. */
  id: string | undefined;
  /** What a later visit will lack. */
  unsaved: "long" | "all" | undefined;
  /** They last for this visit even where storage is refused. */
  readonly #known = new Map<string, Draft>();
  readonly #prefix: string;

  constructor(
    name: string,
    readonly storage: () => Storage,
  ) {
    this.#prefix = `knightwave.draft.${name}.`;
    this.gather();
  }

  /** The newest first. */
  get all(): Draft[] {
    return [...this.#known.values()].sort((a, b) => b.at - a.at);
  }

  /** Takes in what other tabs and earlier visits have saved. */
  gather(): void {
    try {
      for (const key of Object.keys(this.storage())) {
        const draft = key.startsWith(this.#prefix) && parse(this.storage().getItem(key));
        if (draft && draft.at > (this.#known.get(draft.id)?.at ?? 0))
          this.#known.set(draft.id, draft);
      }
    } catch {
      // The first save says that storage is refused.
    }
  }

  /** Opens a draft, or else the newest. */
  resume(id?: string): void {
    const draft = this.#known.get(id ?? "") ?? this.all[0];
    this.show(draft?.texts ?? {});
    this.id = draft?.id;
  }

  /** Shows texts that are not the user's. */
  show(texts: Texts): void {
    this.texts = texts;
    this.id = this.unsaved = undefined;
  }

  /** A change that `replaces` a text, and does not only edit it, leaves the draft before it whole. */
  write(changes: Texts, replaces = false): void {
    const loses = replaces && Object.keys(changes).some((name) => this.texts[name]?.trim());
    // Another tab may have changed this draft since it was opened here.
    const isOurs = !!this.id && this.#known.get(this.id)?.texts === this.texts;
    const id = (isOurs && !loses && this.id) || Math.random().toString(36).slice(2);
    const at = Math.max(Date.now(), (this.all[0]?.at ?? 0) + 1);
    this.id = id;
    this.texts = { ...this.texts, ...changes };
    this.#known.set(id, { id, at, texts: this.texts });
    this.#save({ id, at, texts: this.texts });
  }

  #save(draft: Draft): void {
    const entries = Object.entries(draft.texts);
    const short = entries.filter(([, text]) => text.length <= LONGEST_SAVED);
    try {
      for (const { id } of this.all.slice(MOST_DRAFTS)) {
        this.#known.delete(id);
        this.storage().removeItem(this.#prefix + id);
      }
      const saved = { ...draft, texts: Object.fromEntries(short) };
      this.storage().setItem(this.#prefix + draft.id, JSON.stringify(saved));
      this.unsaved = short.length < entries.length ? "long" : undefined;
    } catch {
      this.unsaved = "all";
    }
  }
}
