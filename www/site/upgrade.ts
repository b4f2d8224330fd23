// Version 1 of the main page's document also held the texts of Check my code. They become drafts.

import { writeFragment } from "../settings/link.js";
import { Drafts, type Texts } from "./checker/drafts.js";
import type { Snapshot } from "./document/document.js";
import type { History } from "./document/history.js";
import { isCopyKey, VERSION } from "./document/saving.js";

type OldTable = Snapshot & { printed?: string };
type OldJudge = { format?: string; input: string; yours: string; sample?: boolean };

/** Of a history's entries, so that other drafts keep their room. */
const MOST_KEPT = 10;

const entriesOf = <Entry>({ now, past, future }: History<Entry>) => [now, ...past, ...future];

function keep(mode: string, latestFirst: Texts[]): void {
  const drafts = new Drafts(mode, () => localStorage);
  for (const texts of latestFirst.slice(0, MOST_KEPT).reverse()) {
    // The copies for a reload and for later visits hold the same texts.
    if (drafts.all.some((draft) => JSON.stringify(draft.texts) === JSON.stringify(texts))) continue;
    drafts.show({});
    drafts.write(texts);
  }
}

function upgradeCopy(storage: Storage, key: string): void {
  const copy = JSON.parse(storage.getItem(key) ?? "");
  if (copy.version !== 1) return;
  const { checking, checker, ...document } = copy.document;
  const { table, judge, case: watched, ...histories } = document.histories;
  const tables = entriesOf<OldTable>(table)
    .filter(({ own }) => own)
    .map(({ made, printed = "" }) => ({ settings: writeFragment(made), printed }));
  const inputs = entriesOf<OldJudge>(judge)
    .filter(({ input, yours, sample }) => yours || (input && !sample))
    .map(({ format = document.tab, input, yours }) => ({ format, input, yours }));
  // The copy shrinks first, since storage may have no room for a text twice.
  const upgraded = { ...copy, version: VERSION, document: { ...document, histories } };
  storage.setItem(key, JSON.stringify(upgraded));
  keep("table", tables);
  keep("judge", inputs);
}

/** Storage that is refused, and a damaged copy, are left alone. */
function ignoringFailure(work: () => void): void {
  try {
    work();
  } catch {}
}

/** Call it before the document or the drafts are read. */
export function upgradeStorage(): void {
  for (const name of ["localStorage", "sessionStorage"] as const)
    ignoringFailure(() => {
      for (const key of Object.keys(window[name]).filter(isCopyKey))
        ignoringFailure(() => upgradeCopy(window[name], key));
    });
}
