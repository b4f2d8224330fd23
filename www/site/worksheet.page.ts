// The worksheets' page. Its address holds all that it shows.

import { writeClipboard } from "../clipboard.js";
import { html, live, nothing, render } from "../lit/index.js";
import { readFragment, writeFragment } from "../settings/link.js";
import { Refusal } from "../settings/refusal.js";
import { type Attributes, PROBLEM, pick } from "../settings/schema.js";
import { MAX_SEED } from "../settings/walls.js";
import { grouped, languageOf } from "../words/phrase.js";
import { download } from "./download.js";
import { preferredLanguage, restoreTheme, setLanguage } from "./preferences.js";
import { PAGE_WORDS } from "./words.js";
import { type Draw, MOST_VARIANTS, USUAL_DRAW, worksheetLink } from "./worksheet/link.js";
import { svgOf } from "./worksheet/pages.js";
import { type WorksheetSet, worksheetsOf } from "./worksheet/set.js";

const RANGES = { count: [1, MOST_VARIANTS], seed: [0, MAX_SEED] } as const;
/** What the page shows when it is opened with no link. */
const SAMPLE: Attributes = { board: "6", from: "a1", to: "f6", walls: "c3 d4 b5 e2" };

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const words = () => PAGE_WORDS[languageOf(document.documentElement.lang)];

let problem: Attributes = {};
/** As they stand in their fields. */
const typed = { count: "", seed: "" };
let even = true;
/** The set that was last asked for, or undefined if that is refused. Every output waits for it. */
let asked: Promise<WorksheetSet | undefined> = Promise.resolve(undefined);
let isRefused = false;

function checked(name: keyof typeof RANGES): number {
  const [least, most] = RANGES[name];
  const value = Number(typed[name]);
  if (/^\d+$/.test(typed[name].trim()) && value >= least && value <= most) return value;
  throw new Error(words().outOfRange(words().worksheet[name], grouped(least), grouped(most)));
}

function save(set: WorksheetSet, part: "sheets" | "key"): void {
  const say = words().worksheet;
  const text = svgOf(set[part], part === "key" ? say.key : say.title, set.plan);
  download(`knightwave-${part}-${set.plan.seed}.svg`, new Blob([text], { type: "image/svg+xml" }));
}

async function copyLink(): Promise<void> {
  if (await writeClipboard(location.href)) draw(words().copied);
  else draw(`${words().copyByHand} ${location.href}`, true);
}

function draw(status: string, failed = false): void {
  const { worksheet: say, language } = words();
  const field = (name: keyof typeof RANGES) => {
    const type = ({ target }: Event) => {
      typed[name] = (target as HTMLInputElement).value;
      ask();
    };
    return html`<label>${say[name]}<input type="number" min=${RANGES[name][0]}
      max=${RANGES[name][1]} .value=${live(typed[name])} @input=${type}></label>`;
  };
  const button = (label: string, act: (set: WorksheetSet) => unknown) =>
    html`<button ?disabled=${isRefused} @click=${() => asked.then((set) => set && act(set))}>${label}</button>`;
  const boardLink = `index.html#${writeFragment({ ...problem, lang: language })}`;
  document.title = `${say.title} · knightwave`;
  render(
    html`<div class="top"><h1>${say.title}</h1><a href=${boardLink}>${say.back}</a></div>
      <p class="lead">${say.lead}</p>
      <div class="tools">
        ${field("count")}${field("seed")}
        ${button(say.print, () => print())}
        ${button(say.saveSheets, (set) => save(set, "sheets"))}
        ${button(say.saveKey, (set) => save(set, "key"))}
        ${button(say.copyLink, copyLink)}
      </div>
      <p class=${failed ? "error" : nothing} role="status" .textContent=${status}></p>`,
    byId("header"),
  );
}

function show({ plan, sheets, key, variants, simplified }: WorksheetSet, wanted: Draw): void {
  const { worksheet: say, language } = words();
  const pages = [
    ...sheets.map((page) => svgOf([page], say.title, plan)),
    ...key.map((page) => svgOf([page], say.key, plan)),
  ];
  byId("pages").replaceChildren(
    ...pages.map((page) => new DOMParser().parseFromString(page, "image/svg+xml").documentElement),
  );
  history.replaceState(
    null,
    "",
    worksheetLink({ ...problem, lang: language }, wanted).replace(/^[^#]*/, ""),
  );
  draw(
    say.ready(variants.length, sheets.length, key.length) +
      (variants.length < wanted.count ? say.fewer(variants.length) : "") +
      (simplified ? say.simplified : ""),
  );
}

/** The old pages go at once, so that the browser's own Print never gets them. */
function ask(prepare = () => {}): void {
  byId("pages").replaceChildren();
  isRefused = false;
  const make = async () => {
    prepare();
    const wanted = { count: checked("count"), seed: checked("seed"), even };
    draw(words().worksheet.working);
    const set = await worksheetsOf(problem, wanted, words());
    if (asked !== own) return undefined;
    show(set, wanted);
    return set;
  };
  const own: typeof asked = make().catch((error: Error) => {
    if (asked !== own) return undefined;
    isRefused = true;
    draw(error instanceof Refusal ? error.say(words().settings) : error.message, true);
    return undefined;
  });
  asked = own;
}

function readAddress(): void {
  const { hash } = location;
  setLanguage(new URLSearchParams(hash.slice(1)).get("lang") ?? preferredLanguage());
  const { count, seed, even: evenness, ...given } = readFragment(hash, ["count", "seed", "even"]);
  problem = PROBLEM.some((name) => given[name]) ? pick(given, PROBLEM) : SAMPLE;
  typed.count = count ?? String(USUAL_DRAW.count);
  typed.seed = seed ?? String(USUAL_DRAW.seed);
  even = evenness !== undefined || !hash;
}

const open = () => ask(readAddress);
restoreTheme();
addEventListener("hashchange", open);
if (document.readyState === "loading") addEventListener("DOMContentLoaded", open);
else open();
