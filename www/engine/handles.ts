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

/** A search's handles. A caller may use the search after freeing it, and is then told so. */
export class Guarded {
  #held: Freeable[] | undefined = [];

  /** Gives a way to the handle that throws once it is freed. */
  hold<Handle extends Freeable>(handle: Handle): () => Handle {
    this.#held?.push(handle);
    return () => {
      if (!this.#held) throw new Error("this search has been freed");
      return handle;
    };
  }

  /** The same for one that may be refused, which then frees the others. */
  holdOrFree<Handle extends Freeable>(make: () => Handle): () => Handle {
    try {
      return this.hold(make());
    } catch (error) {
      this.free();
      throw error;
    }
  }

  free = (): void => {
    for (const handle of this.#held ?? []) handle.free();
    this.#held = undefined;
  };
}
