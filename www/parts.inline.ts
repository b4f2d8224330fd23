// The `parts.ts` of scripts that hold all their parts, so that none can fail to load.

export const importPart = <Part>(importer: () => Promise<Part>): Promise<Part> => importer();
