// The wasm's objects are not collected as garbage in time, so whoever makes some frees them together.

export interface Freeable {
  free(): void;
}

export class Handles {
  readonly #kept: Freeable[] = [];
  #holders = 1;

  keep<Handle extends Freeable>(handle: Handle): Handle {
    this.#kept.push(handle);
    return handle;
  }

  /** Keeps them alive through one more `free`. */
  hold(): void {
    this.#holders++;
  }

  free(): void {
    if (--this.#holders === 0) for (const handle of this.#kept.splice(0)) handle.free();
  }
}

/** Frees what `use` keeps, however it ends. */
export function withHandles<Result>(use: (handles: Handles) => Result): Result {
  const handles = new Handles();
  try {
    return use(handles);
  } finally {
    handles.free();
  }
}
