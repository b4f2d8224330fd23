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
  const places = new Map<string, number[]>();
  for (const [place, { key, frames }] of entries.entries())
    if (frames.at(-1) === frame - 1) places.set(key, [...(places.get(key) ?? []), place]);
  const result: Entry[] = [];
  const fresh: Entry[] = [];
  let next = 0;
  const keepUpTo = (end: number) => {
    for (const entry of [...entries.slice(next, end), ...fresh.splice(0)]) result.push(entry);
    next = end;
  };
  for (const element of elements) {
    const key = `${element.name}${element.own}${element.style}>${element.content}`;
    const place = places.get(key)?.find((each) => each >= next);
    const entry = entries[place ?? -1] ?? { element, key, frames: [], children: [] };
    entry.frames.push(frame);
    if (element.children) entry.children = merged(entry.children, element.children, frame);
    if (place === undefined) fresh.push(entry);
    else {
      keepUpTo(place);
      keepUpTo(place + 1);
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
    const run = `${Number(this.#start(this.#timings.length).toFixed(2))}s step-end ${loop ? "infinite" : "forwards"}`;
    const rules = [...this.#animations].map(([frames, number]) => {
      const name = `${OWN_ID}-${number}`;
      return `.${name}{animation:${name} ${run}}@keyframes ${name}{${frames}}`;
    });
    return { markup, rules: rules.join("") };
  }

  #start(frame: number): number {
    return this.#timings.slice(0, frame).reduce((sum, { seconds }) => sum + seconds, 0);
  }

  /** An entry's frames follow each other. A patch stays until the one over it has faded in. */
  #showing({ frames, element: { patch } }: Entry, rest: number): string {
    const [first = 0, end, count] = [frames[0], (frames.at(-1) ?? 0) + 1, this.#timings.length];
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
    const write = ({ element: { name, own, content, children }, ...entry }: Entry, shared = "") =>
      tag(
        name,
        own + shared,
        children ? this.#list(entry.children, entry.frames.length, rest) : content,
      );
    const group = ({ shared, members }: (typeof runs)[number]) =>
      shared && members.length > 1
        ? tag("g", shared, members.map((member) => write(member)).join(""))
        : members.map((member) => write(member, shared)).join("");
    return runs.map(group).join("");
  }
}
