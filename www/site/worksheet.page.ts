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
import { MOST_VARIANTS, USUAL_VARIANTS, worksheetLink } from "./worksheet/link.js";
import { svgOf } from "./worksheet/pages.js";
import { type WorksheetSet, worksheetsOf } from "./worksheet/set.js";

const RANGES = { count: [1, MOST_VARIANTS], seed: [0, MAX_SEED] } as const;
/** What the page shows when it is opened with no link. */
const SAMPLE: Attributes = { board: "6", from: "a1", to: "f6", walls: "c3 d4 b5 e2" };

const byId = (id: string) => document.getElementById(id) as HTMLElement;
const language = () => languageOf(document.documentElement.lang);

let problem: Attributes = {};
const numbers = { count: USUAL_VARIANTS, seed: 1 };
let set: WorksheetSet | undefined;

function checked(name: keyof typeof RANGES, text: string): number {
  const [least, most] = RANGES[name];
  const value = Number(text);
  if (/^\d+$/.test(text.trim()) && value >= least && value <= most) return value;
  throw new Error(
    PAGE_WORDS[language()].outOfRange(
      PAGE_WORDS[language()].worksheet[name],
      grouped(least),
      grouped(most),
    ),
  );
}

function draw(status: string, failed = false): void {
  const say = PAGE_WORDS[language()].worksheet;
  const { copied, copyByHand } = PAGE_WORDS[language()];
  const field = (name: keyof typeof RANGES) => {
    const change = ({ target }: Event) => {
      try {
        numbers[name] = checked(name, (target as HTMLInputElement).value);
        const { count, seed } = numbers;
        history.replaceState(
          null,
          "",
          worksheetLink({ ...problem, lang: language() }, count, seed).replace(/^[^#]*/, ""),
        );
        open();
      } catch (error) {
        draw((error as Error).message, true);
      }
    };
    return html`<label>${say[name]}<input type="number" min=${RANGES[name][0]}
      max=${RANGES[name][1]} .value=${live(String(numbers[name]))} @change=${change}></label>`;
  };
  const save = (part: "sheets" | "key") => () => {
    const text = set && svgOf(set[part], part === "key" ? say.key : say.title, set.plan);
    if (text)
      download(
        `knightwave-${part}-${numbers.seed}.svg`,
        new Blob([text], { type: "image/svg+xml" }),
      );
  };
  const copy = async () =>
    (await writeClipboard(location.href))
      ? draw(copied)
      : draw(`${copyByHand} ${location.href}`, true);
  const button = (label: string, act: () => unknown) =>
    html`<button ?disabled=${!set} @click=${act}>${label}</button>`;
  const boardLink = `index.html#${writeFragment({ ...problem, lang: language() })}`;
  document.title = `${say.title} · knightwave`;
  render(
    html`<div class="top"><h1>${say.title}</h1><a href=${boardLink}>${say.back}</a></div>
      <p class="lead">${say.lead}</p>
      <div class="tools">
        ${field("count")}${field("seed")}
        ${button(say.print, () => print())}
        ${button(say.saveSheets, save("sheets"))}
        ${button(say.saveKey, save("key"))}
        ${button(say.copyLink, copy)}
      </div>
      <p class=${failed ? "error" : nothing} role="status" .textContent=${status}></p>`,
    byId("header"),
  );
}

async function open(): Promise<void> {
  const fragment = location.hash;
  setLanguage(new URLSearchParams(fragment.slice(1)).get("lang") ?? preferredLanguage());
  const say = PAGE_WORDS[language()].worksheet;
  try {
    const {
      count = String(USUAL_VARIANTS),
      seed = "1",
      ...given
    } = readFragment(fragment, ["count", "seed"]);
    problem = PROBLEM.some((name) => given[name]) ? pick(given, PROBLEM) : SAMPLE;
    Object.assign(numbers, { count: checked("count", count), seed: checked("seed", seed) });
    draw(say.working);
    const made = await worksheetsOf(problem, numbers.count, numbers.seed, PAGE_WORDS[language()]);
    if (fragment !== location.hash) return;
    const { plan, sheets, key, variants, simplified } = made;
    const pages = [
      ...sheets.map((page) => svgOf([page], say.title, plan)),
      ...key.map((page) => svgOf([page], say.key, plan)),
    ];
    byId("pages").replaceChildren(
      ...pages.map(
        (page) => new DOMParser().parseFromString(page, "image/svg+xml").documentElement,
      ),
    );
    set = made;
    draw(
      say.ready(variants.length, sheets.length, key.length) +
        (variants.length < numbers.count ? say.fewer(variants.length) : "") +
        (simplified ? say.simplified : ""),
    );
  } catch (error) {
    if (fragment !== location.hash) return;
    set = undefined;
    byId("pages").replaceChildren();
    const { settings } = PAGE_WORDS[language()];
    draw(error instanceof Refusal ? error.say(settings) : (error as Error).message, true);
  }
}

restoreTheme();
addEventListener("hashchange", open);
if (document.readyState === "loading") addEventListener("DOMContentLoaded", open);
else open();
