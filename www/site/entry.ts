/** What the page keeps in the browser's history entry. */
export interface Entry {
  /** Whether the page wrote the entry's address, which is then no link to be opened. */
  written?: boolean | undefined;
  /** The saved copy, where storage has refused it. */
  spare?: string | undefined;
}

export const entry = (): Entry => history.state ?? {};
