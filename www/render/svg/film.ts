// Many pictures as one tree. An element is written once, and CSS shows it in the frames that have it.

import type { Element } from "./elements.js";
import { OWN_ID, tag } from "./markup.js";

export interface Timing {
  seconds: number;
  /** How long its patches take to fade in. */
  fade: number;
}

interface Entry {
  element: Element;
  key: string;
  frames: number[];
  children: Entry[];
}

/** Adds a frame, and keeps its order. What is new goes over what it replaces. */
function merged(entries: Entry[], elements: Element[], frame: number): Entry[] {
  // Only an entry of the previous frame can carry on, so that an entry's frames have no gaps.
  const indicesByKey = new Map<string, number[]>();
  for (const [index, { key, frames }] of entries.entries()) {
    if (frames.at(-1) === frame - 1)
      indicesByKey.set(key, [...(indicesByKey.get(key) ?? []), index]);
  }
  const result: Entry[] = [];
  const fresh: Entry[] = [];
  let next = 0;
  const keepUpTo = (end: number) => {
    for (const entry of [...entries.slice(next, end), ...fresh.splice(0)]) result.push(entry);
    next = end;
  };
  for (const element of elements) {
    const key = `${element.name}${element.own}${element.style}>${element.content}`;
    const index = indicesByKey.get(key)?.find((each) => each >= next);
    const entry = entries[index ?? -1] ?? { element, key, frames: [], children: [] };
    entry.frames.push(frame);
    if (element.children) entry.children = merged(entry.children, element.children, frame);
    if (index === undefined) fresh.push(entry);
    else {
      keepUpTo(index);
      keepUpTo(index + 1);
    }
  }
  keepUpTo(entries.length);
  return result;
}

export class Film {
  #entries: Entry[] = [];
  readonly #timings: Timing[] = [];
  /** Each animation's key frames, and its number. */
  readonly #animations = new Map<string, number>();

  add(elements: Element[], timing: Timing): void {
    this.#entries = merged(this.#entries, elements, this.#timings.length);
    this.#timings.push(timing);
  }

  /** Without its style sheet, the markup shows the frame at `rest`. */
  write(rest: number, loop: boolean): { markup: string; rules: string } {
    const markup = this.#list(this.#entries, this.#timings.length, rest);
    const seconds = Number(this.#start(this.#timings.length).toFixed(2));
    const run = `${seconds}s step-end ${loop ? "infinite" : "forwards"}`;
    const rules = [...this.#animations].map(([frames, number]) => {
      const name = `${OWN_ID}-${number}`;
      return `.${name}{animation:${name} ${run}}@keyframes ${name}{${frames}}`;
    });
    return { markup, rules: rules.join("") };
  }

  #start(frame: number): number {
    return this.#timings.slice(0, frame).reduce((sum, { seconds }) => sum + seconds, 0);
  }

  /** The attributes that show an entry in its frames. A patch stays until the next has faded in. */
  #showing({ frames, element: { patch } }: Entry, rest: number): string {
    const first = frames[0] ?? 0;
    const end = first + frames.length;
    const count = this.#timings.length;
    const at = (frame: number, faded: boolean) => {
      const time = this.#start(frame) + (faded && patch ? (this.#timings[frame]?.fade ?? 0) : 0);
      return `${Number(((100 * time) / this.#start(count)).toFixed(2))}%`;
    };
    const fades = first > 0 && at(first, true) !== at(first, false);
    const keys = [
      first ? "0%{opacity:0}" : "",
      fades ? `${at(first, false)}{opacity:0;animation-timing-function:linear}` : "",
      `${at(first, first > 0)}{opacity:1}`,
      end < count ? `${at(end, true)},to{opacity:0}` : "to{opacity:1}",
    ].join("");
    if (!this.#animations.has(keys)) this.#animations.set(keys, this.#animations.size);
    const absent = rest < first || rest >= end;
    return ` class="${OWN_ID}-${this.#animations.get(keys)}"${absent ? ' opacity="0"' : ""}`;
  }

  /** Neighbours that are alike share a group. */
  #list(entries: Entry[], frameCount: number, rest: number): string {
    const known = new Map<string, string>();
    const runs: { shared: string; members: Entry[] }[] = [];
    for (const entry of entries) {
      const { frames, element } = entry;
      const when = `${frames[0]} ${frames.length} ${element.patch}`;
      if (!known.has(when))
        known.set(when, frames.length < frameCount ? this.#showing(entry, rest) : "");
      const shared = known.get(when) + element.style;
      const last = runs.at(-1);
      if (last?.shared === shared) last.members.push(entry);
      else runs.push({ shared, members: [entry] });
    }
    const write = ({ element, children, frames }: Entry, shared = "") => {
      const content = element.children
        ? this.#list(children, frames.length, rest)
        : element.content;
      return tag(element.name, element.own + shared, content);
    };
    const group = ({ shared, members }: (typeof runs)[number]) =>
      shared && members.length > 1
        ? tag("g", shared, members.map((member) => write(member)).join(""))
        : members.map((member) => write(member, shared)).join("");
    return runs.map(group).join("");
  }
}
