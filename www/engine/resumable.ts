// A wasm handle that can give its memory back, and is made again when it is next used.

export interface Freeable {
  free(): void;
}

/** Gives a stand-in for what `make` gives. `first` is one that it has already given. */
export type Resume = <Handle extends Freeable>(make: () => Handle, first?: Handle) => Handle;

export class Resumable<Handle extends Freeable> {
  /** Stands in for the handle, so that a story never knows that it rested. */
  readonly standIn: Handle;

  /** `make` must give an equal handle every time. */
  constructor(
    /** Undefined while it rests. */
    public live: Handle | undefined,
    make: () => Handle,
  ) {
    this.standIn = new Proxy(Object.create(Object.getPrototypeOf(live)), {
      get: (_, member) => {
        this.live ??= make();
        return this.live[member as keyof Handle];
      },
    });
  }

  rest(): void {
    this.live?.free();
    this.live = undefined;
  }
}
