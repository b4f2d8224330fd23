import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../support/random.js";
import { importSource } from "../support/source.js";

const { Viewport } = await importSource("picture/viewport.js");

const LIMIT = 1e15;
const near = (found, expected, slack = 1e-6) =>
  assert.ok(Math.abs(found - expected) <= slack, `${found} is not ${expected}`);

/** Checks many views of boards, or of the endless plane, each with a point on it. */
function forViews(bounded, check) {
  const random = seeded(7);
  const whole = (low, high) => Math.floor(random(low, high));
  for (let run = 0; run < 500; run++) {
    const left = random(0, 40);
    const top = random(0, 40);
    const box = { left, top, width: random(200, 1200), height: random(200, 800) };
    const side = () => Math.round(2 ** random(0, 12));
    const board = bounded ? { width: side(), height: side() } : undefined;
    const far = () => whole(-0.99, 0.99) * 2 * whole(0, 0.4 * LIMIT) + whole(0, 0.1 * LIMIT);
    const anchor = board ? [whole(0, board.width), whole(0, board.height)] : [far(), far()];
    const offset = [random(-0.5, 0.5), random(-0.5, 0.5)];
    const view = new Viewport(box, board, { anchor, offset, span: 2 ** random(2, 12) });
    const { area } = view;
    const point = [area.left + random(0, area.width), area.top + random(0, area.height)];
    check(view, point, random);
  }
}

for (const [name, bounded] of Object.entries({ "a board": true, "the plane": false })) {
  test(`on ${name}, squareAt inverts point, and a point lies within its square`, () =>
    forViews(bounded, (view, [x, y]) => {
      const square = view.squareAt(x, y);
      const [middleX, middleY] = view.point(square);
      assert.deepEqual(view.squareAt(middleX, middleY), square);
      near(middleX, x, view.cell.width / 2 + 1e-6);
      near(middleY, y, view.cell.height / 2 + 1e-6);
    }));

  test(`on ${name}, every point of the area is a square that exists, between the corners`, () =>
    forViews(bounded, (view, point) => {
      const square = view.squareAt(...point);
      const [low, high] = view.corners();
      assert.ok(view.covers(...point));
      assert.equal(String(view.confine(square)), String(square));
      for (const axis of [0, 1]) assert.ok(low[axis] <= square[axis] && square[axis] <= high[axis]);
    }));

  test(`on ${name}, zooming in keeps the point under the pointer`, () => {
    let checked = 0;
    forViews(bounded, (view, point, random) => {
      const zoomed = view.moved(random(1, 4), point);
      const square = view.squareAt(...point);
      for (const [axis, side] of ["width", "height"].entries()) {
        const within = (each) => (point[axis] - each.point(square)[axis]) / each.cell[side];
        near(within(zoomed), within(view));
        if (zoomed.scale > view.scale) checked++;
      }
    });
    assert.ok(checked > 200, `${checked} zooms`);
  });

  test(`on ${name}, a view's own camera gives the same view`, () =>
    forViews(bounded, (view, point) => {
      const square = view.squareAt(...point);
      const again = new Viewport(view.box, view.board, view.camera);
      for (const axis of [0, 1]) near(again.point(square)[axis], view.point(square)[axis]);
    }));
}

test("zooming in from the whole board holds an off-centre square, notch after notch", () => {
  const box = { left: 30, top: 10, width: 900, height: 500 };
  let view = new Viewport(box, { width: 1000, height: 1000 });
  const point = view.point([880, 130]);
  for (let notch = 0; notch < 12; notch++) {
    view = view.moved(1.6, point);
    assert.deepEqual(view.squareAt(...point), [880, 130]);
  }
  assert.ok(view.scale > 100);
});

test("a drag moves the plane by as many pixels", () =>
  forViews(false, (view, point, random) => {
    const square = view.squareAt(...point);
    const drag = [random(-300, 300), random(-300, 300)];
    const moved = view.moved(1, point, ...drag);
    for (const axis of [0, 1])
      near(moved.point(square)[axis] - view.point(square)[axis], drag[axis]);
  }));

test("no drag takes a board off the area that it fits in, and zooming out ends on the whole board", () =>
  forViews(true, (view, point) => {
    const { cell, board } = view;
    const { area } = new Viewport(view.box, board);
    const dragged = view.moved(1, point, 1e9, -1e9);
    near(dragged.x(0) - cell.width / 2, area.left);
    near(dragged.y(0) + cell.height / 2, area.top + area.height);
    const whole = view.moved(1e-9, point);
    assert.equal(whole.zoomed, false);
    assert.equal(String(whole.corners()), String([0, 0, board.width - 1, board.height - 1]));
  }));

test("the plane cannot be dragged past the largest coordinate", () => {
  const box = { left: 0, top: 0, width: 400, height: 400 };
  const view = new Viewport(box, undefined, { anchor: [LIMIT, -LIMIT], offset: [0, 0], span: 20 });
  assert.deepEqual(view.moved(1, [200, 200], -500, -500).camera.anchor, [LIMIT, -LIMIT]);
});
