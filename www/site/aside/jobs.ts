// The work that may be done aside. Each job takes a text first, and gives plain data in parts.

import { batches } from "../../engine/judge.js";
import { engine } from "../../engine/slot.js";
import type { GraphPreview, Preview, Role } from "../../generated/engine.js";
import type { JudgeFormat } from "../../types.js";

/** An error is taken apart, since not every browser sends its cause to another thread. */
export type Attempt<Value> = { value: Value } | { message: string; cause: unknown };

export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    const { message, cause } = error as Error;
    return { message, cause };
  }
}

export function outcomeOf<Value>(attempt: Attempt<Value>): Value {
  if ("value" in attempt) return attempt.value;
  throw new Error(attempt.message, { cause: attempt.cause });
}

export interface Previews {
  grid: Attempt<Preview>;
  graph: Attempt<GraphPreview>;
}

export const JOBS = {
  *previews(text: string, legend: Record<string, Role>, directed: boolean): Generator<Previews> {
    yield {
      grid: attempt(() => engine().preview(text, legend)),
      graph: attempt(() => engine().previewGraph(text, directed)),
    };
  },
  batches: (text: string, format: JudgeFormat) => batches(format, text, true),
};

export type JobName = keyof typeof JOBS;
export type Order = { [Name in JobName]: [Name, ...Parameters<(typeof JOBS)[Name]>] }[JobName];
export type Part<Name extends JobName> =
  ReturnType<(typeof JOBS)[Name]> extends Generator<infer Each> ? Each : never;

export const begin = ([name, ...values]: Order): Generator<unknown> =>
  Reflect.apply(JOBS[name], undefined, values);
