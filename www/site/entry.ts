import type { SceneName } from "../settings/schema.js";
import type { ExampleName } from "./examples.js";

/** What the page keeps in the browser's history entry. */
export interface Entry {
  /** Whether the page wrote the entry's address, which is then no link to be opened. */
  written?: boolean | undefined;
  /** The example that it shows. */
  example?: ExampleName | undefined;
  /** The tab that it showed, where an example was opened from it. */
  tab?: SceneName | undefined;
  /** The saved copy, where storage has refused it. */
  spare?: string | undefined;
}

export const entry = (): Entry => history.state ?? {};
