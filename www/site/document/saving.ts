// The document in the browser's storage.
//
// A page writes it twice: for its own reloads, and for later visits. For those, each open page has a
// key of its own, so none can overwrite another. A later visit gathers them all into one document.

import { SCENE_NAMES } from "../../settings/schema.js";
import {
  type Document,
  firstDocument,
  type Histories,
  tabsWithBoards,
  workIn,
} from "./document.js";
import { fitting, type History } from "./history.js";
import { isPassing, leaveVisit, onTab } from "./opening.js";

/** A copy of another version is neither read nor removed. `site/upgrade.ts` brings the old ones along. */
export const VERSION = 2;
const RELOAD_KEY = "knightwave.page";
const VISIT_PREFIX = "knightwave.document.";
/** In characters, for each list of Undo or Redo. */
const LARGEST_UNDO = 300_000;
/** For each text that was typed or opened. Browsers store about five million in all. */
const LARGEST_SAVED = 2_000_000;

export const isCopyKey = (key: string): boolean =>
  key === RELOAD_KEY || key.startsWith(VISIT_PREFIX);

/** What matters only as long as this page is open. */
export interface Session {
  tool?: string | undefined;
  /** Whether the sidebar is open although the teaching bar has taken its place. */
  unfolded?: boolean | undefined;
  /** Whether a phone's menu is open. */
  menu?: boolean;
  /** What a link asked for, until the reader chooses. */
  lang?: string | undefined;
  theme?: string | undefined;
  /** The fragment that stands for the document, and the one before it, which a reload may still carry. */
  address?: string | undefined;
  formerAddress?: string | undefined;
}

interface Copy {
  version: number;
  document: Document;
  /** In the copy for a reload. */
  session?: Session;
  replaces?: Record<string, number>;
}

/** Even asking for a browser's storage may throw. */
export interface Storages {
  session(): Storage;
  local(): Storage;
}

type AnyHistory = History<object>;

const eachHistory = ({ histories }: Document) =>
  Object.entries(histories) as [keyof Histories, AnyHistory][];

const lastChange = (document: Document): number =>
  Math.max(...eachHistory(document).map(([, { changed }]) => changed));

/** As JSON, with as much Undo as fits a size. */
function written(copy: Copy, size: number): string {
  const shortened = eachHistory(copy.document).map(([name, history]) => [
    name,
    {
      ...history,
      past: fitting(history.past, size, "storage"),
      future: fitting(history.future, size, "storage"),
    },
  ]);
  const document = { ...copy.document, histories: Object.fromEntries(shortened) };
  return JSON.stringify({ ...copy, document }, (key, value) =>
    key === "text" && value.length > LARGEST_SAVED ? "" : value,
  );
}

/** Says whether it was stored. Storage that is short of room costs the Undo first. */
function store(storage: () => Storage, key: string, copy: Copy): boolean {
  return [LARGEST_UNDO, 0].some((size) => {
    try {
      storage().setItem(key, written(copy, size));
      return true;
    } catch {
      return false;
    }
  });
}

/** Undefined for a copy that is missing, damaged or of another version. */
function parsed(read: () => string | null | undefined, first: Document): Copy | undefined {
  try {
    const copy: Copy = JSON.parse(read() ?? "");
    if (copy.version !== VERSION || !SCENE_NAMES.includes(copy.document.tab)) return undefined;
    const document = {
      ...copy.document,
      histories: { ...first.histories, ...copy.document.histories },
    };
    const isWhole = eachHistory(document).every(
      ([, { past, now, future }]) => now && past.map && future.map,
    );
    return isWhole ? { ...copy, document } : undefined;
  } catch {
    return undefined;
  }
}

/** The latest history. Where another page had other work on screen, Undo leads to that first. */
function gathered(histories: AnyHistory[]): AnyHistory | undefined {
  const [latest, ...others] = histories
    .filter(({ changed }) => changed)
    .sort((a, b) => b.changed - a.changed);
  if (!latest) return undefined;
  const known = new Set([latest.now, ...latest.past, ...latest.future].map(workIn));
  const isNew = (entry: object) => known.size < known.add(workIn(entry)).size;
  const theirs = others.map(({ now }) => now).filter(isNew);
  const theirPast = others.flatMap(({ past }) => past).filter(isNew);
  // Undo then brings back the whole of their work, which is no earlier state of this.
  const whole = (entry: object) =>
    theirs.length && "made" in entry ? { ...entry, opened: {} } : entry;
  const past = [...theirs.map(whole), ...latest.past, ...theirPast];
  return { ...latest, now: whole(latest.now), past, typing: undefined };
}

/** A later visit opens on the user's own work, and not on an example that they only looked at. */
function forNewVisit(documents: Document[], first: Document): Document {
  const tidied = documents.map((document) =>
    SCENE_NAMES.filter((tab) => isPassing(document.histories[tab].now)).reduce(
      leaveVisit,
      document,
    ),
  );
  const histories = eachHistory(first).map(([name, fresh]) => [
    name,
    gathered(tidied.map((document) => document.histories[name])) ?? fresh,
  ]);
  const [latest = first] = documents.toSorted((a, b) => lastChange(b) - lastChange(a));
  const document: Document = { ...first, histories: Object.fromEntries(histories) };
  const tab = document.histories[latest.tab].changed ? latest.tab : tabsWithBoards(document)[0];
  return onTab(document, tab ?? first.tab);
}

export class Saving {
  readonly #key = `${VISIT_PREFIX}${Date.now().toString(36)}${Math.random().toString(36).slice(2)}`;
  /** The copies whose work this page has taken over, each with the time of its last change then. */
  #replaces: Record<string, number> = {};

  constructor(
    readonly storages: Storages,
    readonly first: Document = firstDocument(false),
  ) {}

  /** A `spare` copy is newer than the one in storage, which refused it. */
  restore(spare?: string): { document: Document; session: Session } {
    const { storages, first } = this;
    const own = parsed(() => spare ?? storages.session().getItem(RELOAD_KEY), first);
    if (own) {
      this.#replaces = own.replaces ?? {};
      return { document: own.document, session: own.session ?? {} };
    }
    const documents: Document[] = [];
    for (const key of this.#visitKeys()) {
      const copy = parsed(() => storages.local().getItem(key), first);
      if (!copy) continue;
      documents.push(copy.document);
      this.#replaces[key] = lastChange(copy.document);
    }
    return { document: forNewVisit(documents, first), session: {} };
  }

  /** Says whether later visits will have the work, and gives a `spare` copy if a reload will not. */
  save(document: Document, session: Session): { kept: boolean; spare: string | undefined } {
    const changed = lastChange(document);
    const kept = !changed || this.#saveForVisits(document);
    const replaces = { ...this.#replaces, [this.#key]: changed };
    const copy = { version: VERSION, document, session, replaces };
    const reloads = store(this.storages.session, RELOAD_KEY, copy);
    return { kept, spare: reloads ? undefined : written(copy, 0) };
  }

  #saveForVisits(document: Document): boolean {
    const { local } = this.storages;
    const copy = { version: VERSION, document };
    if (store(local, this.#key, copy)) {
      this.#removeReplaced();
      return true;
    }
    // There may be room for only one copy of a large board. The old one comes back if that fails too.
    const removed = this.#removeReplaced();
    if (store(local, this.#key, copy)) return true;
    for (const [key, old] of removed) store(local, key, old);
    return false;
  }

  /** A copy that has changed since it was read belongs to a page that is still at work, and stays. */
  #removeReplaced(): [string, Copy][] {
    const { local } = this.storages;
    const removed: [string, Copy][] = [];
    for (const [key, changed] of Object.entries(this.#replaces)) {
      const copy = parsed(() => local().getItem(key), this.first);
      if (!copy || lastChange(copy.document) !== changed) continue;
      local().removeItem(key);
      removed.push([key, copy]);
    }
    this.#replaces = {};
    return removed;
  }

  #visitKeys(): string[] {
    try {
      const local = this.storages.local();
      const keys = Array.from({ length: local.length }, (_, index) => local.key(index) ?? "");
      return keys.filter((key) => key.startsWith(VISIT_PREFIX));
    } catch {
      return [];
    }
  }
}
