// Dresses a story with the tools that its attributes ask for.

import teachings from "scenes:teaching";
import { type CodeWriter, DIALECTS } from "../code/routine.js";
import { isContrast } from "../engine/contrasts.js";
import type { Freeable, Resume } from "../engine/resumable.js";
import { MAX_SMALL_AREA } from "../generated/limits.js";
import { NOTES } from "../picture/notes.js";
import asideStyles from "../story/aside.css";
import type { Context, Source } from "../story/scene.js";
import type { Story } from "../story/story.js";
import { squareName } from "../words/names.js";
import { bySquare } from "./by-square.js";
import { byLayer, type Classroom, type Desk, type Walkthrough } from "./classroom.js";
import { race } from "./contrast/race.js";
import type { SearchName } from "./contrast/runner.js";
import { counting } from "./counting.js";
import { markLate } from "./late-mark.js";
import { Logs } from "./logs.js";
import { stopAtTouch, takeWrongly } from "./mistakes.js";
import { muddied, priced, withMud } from "./mud.js";
import { numberedByOrder } from "./order.js";
import panelStyles from "./panels/panels.css";
import { withPanels } from "./panels/panels.js";
import { withLineage, withRecovery } from "./parents.js";
import { predictLayer } from "./predict/layer.js";
import { predictMeeting } from "./predict/meeting.js";
import { predictSquare } from "./predict/square.js";
import { refuseMisfits } from "./refusals.js";
import { graded } from "./table/graded.js";
import styles from "./teach.css";
import { readTerrain } from "./terrain.js";
import { withTree } from "./tree/tree.js";
import { en } from "./words.js";
import { zh } from "./words.zh.js";
import { readWork, writeWork } from "./work-text.js";

export { adjust } from "./adjust.js";

/** What the figure lends the tools. */
export interface Loan {
  source: Source;
  desk: Desk;
  /** The plain story of a problem. */
  tell(context: Context): Promise<Story>;
  loadCode(): Promise<{ codeOf: CodeWriter }>;
  /** Takes what must be freed with the story. */
  keep(handle: Freeable): void;
  /** Takes a search, which a figure far from the view gives up. */
  resumable: Resume;
}

const PREDICTIONS = { layer: predictLayer, square: predictSquare, meeting: predictMeeting };

/** `rival` is the plain story of the search in `versus`. */
function walkThrough(room: Classroom, rival: Story | undefined): Walkthrough {
  const { mistake, predict, by, scene, attributes } = room.setup;
  if (mistake && !teachings[scene.name]?.mistakes[mistake])
    throw new Error(room.say.errors.scene(mistake));
  if (mistake === "late-mark") return markLate(room);
  if (room.solved.summary.method === "flood" && (mistake || predict === "meeting"))
    throw new Error(room.say.errors.target);
  if (mistake) return mistake === "touch" ? stopAtTouch(room) : takeWrongly(room, mistake);
  if (rival || isContrast(attributes.search)) {
    const searches = [attributes.search, attributes.versus].filter(Boolean) as SearchName[];
    // A flood has no second end to search from.
    const named = (search: SearchName) =>
      search === "two-way" && !room.setup.placed[1].length ? "one-way" : search;
    return race(room, searches.map(named), rival ? [room.base, rival] : [room.base]);
  }
  const grain = predict === "layer" || predict === "square" ? predict : by;
  return grain === "square" ? bySquare(room) : byLayer(room);
}

export async function teach(
  given: Context,
  { source, desk, tell, keep, resumable, loadCode }: Loan,
): Promise<Story> {
  const { setup, reader, language } = given;
  const { size, scene, numbers, by, predict, mistake, attributes } = setup;
  const say = { en, zh }[language];
  refuseMisfits(given, source, say);
  const dialect = reader.choice("code", ["pseudo", ...DIALECTS]) ?? "pseudo";
  const teaching = teachings[scene.name];
  if (!size || !teaching) return tell(given);

  const [logs, terrain] = [new Logs(resumable), readTerrain(given, source, keep)];
  const [arrows, tree] = [
    attributes.parents !== undefined,
    reader.choice("view", ["first", "exact", "tree"]) === "tree",
  ];
  // With mud it matters which route is taken, so it is the one that a program would take.
  const follows = arrows || tree || (terrain.mudCost && size.width * size.height <= MAX_SMALL_AREA);
  const context: Context = {
    ...given,
    async solve(problem) {
      const solved = await given.solve(problem);
      if (follows) solved.followed = logs.queueOf(solved).trace;
      return solved;
    },
  };
  const plain = await tell(context);
  const { versus: search } = attributes;
  const rival = search
    ? await tell({ ...context, setup: { ...setup, attributes: { ...attributes, search } } })
    : undefined;
  const writer =
    dialect !== "pseudo" && setup.panels.includes("code") ? await loadCode() : undefined;
  const solved = plain.searches.at(-1);
  if (!solved) return plain;

  const name: Classroom["name"] = (square) => squareName(square, size);
  const own = teaching.teach(context, solved);
  const desks = {
    ...context,
    desk,
    say,
    own,
    size,
    solved,
    name,
    logs,
    terrain,
    dialect,
    lineage: arrows || tree,
  };
  const counts = numbers === "routes" ? counting(desks) : undefined;
  const room: Classroom = { ...desks, base: priced(desks, counts?.totalled(plain) ?? plain) };

  if (attributes.table) {
    const story = await graded(room, attributes.table);
    return { ...story, overlays: { ...NOTES, ...story.overlays }, styles: styles + story.styles };
  }

  let walkthrough = walkThrough(room, rival);
  if (arrows) walkthrough = withRecovery(room, walkthrough);
  if (room.lineage)
    walkthrough = { ...walkthrough, story: withLineage(room, walkthrough.story, arrows) };
  if (predict && !mistake)
    walkthrough = { ...walkthrough, story: PREDICTIONS[predict](room, walkthrough) };
  let story = withPanels(
    room,
    walkthrough,
    writer?.codeOf(dialect, setup, withMud(room), language),
  );
  if (numbers === "order") story = numberedByOrder(room, story);
  story = muddied(room, counts?.numbered(story) ?? story);
  if (tree) story = withTree(room, story);

  // An exercise is about its numbers, however large its board.
  const counted = numbers === "auto" && (by === "square" || predict || mistake);
  return {
    ...story,
    numbers: counted ? "distance" : numbers,
    overlays: { ...NOTES, ...story.overlays },
    styles: styles + (story.panels ? asideStyles + panelStyles : "") + (story.styles ?? ""),
    ...(story.pick && {
      readWork: (text: string) => readWork(room, text),
      writeWork: () => writeWork(room, desk.work),
    }),
  };
}
