// Squares that are large enough to be drawn one by one.

import type { Square } from "../types.js";
import { css, inkOn, mix } from "./colour.js";
import { type Frame, pixelSnapper, setFont } from "./frame.js";

/** A square's values from the wasm: its kind, then each side's distance and colour. */
const FIELDS = 5;
const WALL = 1;
const MEETING = 2;

/** Corner radii tell the two sides apart without colour. */
const ROUNDNESS = { king: 0.1, knight: 0.3, meeting: 0.1 };

interface Tile {
  kind: number;
  marks: { side: 0 | 1; distance: number; colour: number }[];
}

function tileAt(values: Float64Array, place: number): Tile {
  const marks: Tile["marks"] = [];
  for (const side of [0, 1] as const) {
    const distance = values[place + 1 + 2 * side] ?? -1;
    if (distance >= 0)
      marks.push({ side, distance, colour: (values[place + 2 + 2 * side] ?? 0) & 0xffffff });
  }
  return { kind: values[place] ?? 0, marks };
}

const shape = ({ kind, marks }: Tile): number =>
  kind * 9 + marks.length * 3 + (marks[0]?.side ?? 0);

export function drawTiles(
  frame: Frame,
  [left, top]: Square,
  columns: number,
  before: Float64Array,
  now: Float64Array,
): void {
  const { context, view, theme, blend } = frame;
  const size = view.scale;
  // Edges on device pixels keep walls seamless and tiles sharp.
  const snap = pixelSnapper(context);
  const gap = snap(size * 0.03) || snap(0.7);
  const [wall, darkSquare] = [css(theme.wall), css(mix(theme.paper, theme.ink, 0.055))];
  const labels: Label[] = [];

  for (let index = 0; index < now.length / FIELDS; index++) {
    const [column, row] = [left + (index % columns), top - Math.floor(index / columns)];
    const [centreX, centreY] = view.point([column, row]);
    const [x, y] = [snap(centreX - size / 2), snap(centreY - size / 2)];
    const [width, height] = [snap(centreX + size / 2) - x, snap(centreY + size / 2) - y];
    const tile = tileAt(now, index * FIELDS);
    const old = before === now ? tile : tileAt(before, index * FIELDS);
    const settled = tile.marks.length > 0 && (shape(old) === shape(tile) || blend === 1);
    if (tile.kind === WALL || ((column + row) % 2 === 0 && !settled)) {
      context.fillStyle = tile.kind === WALL ? wall : darkSquare;
      context.fillRect(x, y, width, height);
    }
    const draw = (shown: Tile, grown: number) => {
      const [w, h] = [(width - 2 * gap) * grown, (height - 2 * gap) * grown];
      fillTile(frame, shown, x + (width - w) / 2, y + (height - h) / 2, w, h);
    };
    if (shape(old) === shape(tile)) {
      for (const [place, mark] of tile.marks.entries()) {
        if (old !== tile) mark.colour = mix(old.marks[place]?.colour ?? 0, mark.colour, blend);
      }
      draw(tile, 1);
    } else {
      draw(old, tile.marks.length ? 1 : 1 - blend);
      draw(tile, blend);
    }
    labels.push({ tile: blend > 0.6 || settled ? tile : old, x: centreX, y: centreY });
  }
  drawNumbers(frame, labels);
}

/** A square that both sides have reached is split along its diagonal. */
function fillTile(
  { context, theme, tones }: Frame,
  tile: Tile,
  x: number,
  y: number,
  w: number,
  h: number,
): void {
  for (const [place, { side, colour }] of tile.marks.entries()) {
    const radius = w * ROUNDNESS[tones[side]];
    context.fillStyle = css(tile.kind === MEETING ? mix(theme.meeting, 0, place * 0.18) : colour);
    context.beginPath();
    if (place > 0) {
      const corner = w * ROUNDNESS[tones[0]];
      context.moveTo(x + corner * 0.3, y + h - corner * 0.3);
      context.lineTo(x + w - corner * 0.3, y + corner * 0.3);
      context.arcTo(x + w, y + corner * 0.6, x + w, y + h, corner);
      context.arcTo(x + w, y + h, x, y + h, corner);
      context.arcTo(x + corner * 0.6, y + h, x, y + h - corner, corner);
    } else context.roundRect(x, y, w, h, radius);
    context.fill();
  }
}

interface Label {
  tile: Tile;
  x: number;
  y: number;
}

function drawNumbers(frame: Frame, labels: Label[]): void {
  const { context, view, theme, tones } = frame;
  const size = view.scale;
  let largest = 0;
  for (const { tile } of labels)
    for (const mark of tile.marks) largest = Math.max(largest, mark.distance);
  const digits = String(largest).length;
  // Changing the font is slow, so each kind of number is drawn in one pass.
  for (const count of [1, 2]) {
    const room =
      count === 1
        ? Math.min(32, 0.28 * size + 4.5, (1.3 * size) / digits)
        : Math.min(28, 0.22 * size + 3.5, (0.78 * size) / digits);
    if (room < 8) continue;
    for (const bold of [false, true]) {
      setFont(frame, room, bold ? 700 : 450);
      for (const { tile, x, y } of labels) {
        if (tile.marks.length !== count) continue;
        for (const { side, distance, colour } of tile.marks) {
          const meeting = tile.kind === MEETING;
          if (bold !== (meeting || colour === theme[tones[side]])) continue;
          const shift = count === 1 ? 0 : (side - 0.5) * size * 0.4;
          context.fillStyle = css(inkOn(meeting ? theme.meeting : colour));
          context.fillText(String(distance), x + shift, y + shift + room * 0.36);
        }
      }
    }
  }
}
