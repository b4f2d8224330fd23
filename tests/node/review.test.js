// "Check my code": the recorder in a real Pyodide, and the review of what it records.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ensurePython } from "../../build/compilers.js";
import { projectPath } from "../support/data.js";
import { mount } from "../support/headless.js";
import { findingsOf, isAsLabelled, programsIn, Run, record } from "../support/review.js";
import { importSource } from "../support/source.js";

const { findings: chinese } = await importSource("words/zh/findings.ts");
const programs = ["students", "unusual"].flatMap((folder) =>
  programsIn(projectPath(`tests/programs/${folder}`)),
);
// Those that never end would otherwise take seconds.
const recordings = programs.map(({ program, input }) => record(program, input, { events: 50_000 }));
const named = (name) => programs.findIndex((each) => each.name === name);
const runOf = (index) => new Run(recordings[index], programs[index].input);
const kindsOf = (review) => review.findings().map(({ kind }) => kind);
const found = (program, input = "", limits = {}) =>
  findingsOf(new Run(record(program, input, limits), input));

/** Runs a program with no recorder. A bare function is called as the recorder calls it. */
const PLAIN = `
import ast, builtins, runpy, sys
caller, program = runpy.run_path(sys.argv[1]), sys.argv[2]
tree, scope = ast.parse(program), {"__name__": "__main__"}
is_bare = caller["entries"](tree)
if is_bare:
    vars(builtins).update(caller["imports"]())
del sys.argv[1:]
exec(program, scope)
if is_bare:
    print(caller["call"](tree, scope, sys.stdin.read()))`;

const python = ensurePython();
const skip = !python && !process.env.CI && "there is no Python here";

test("each program prints what it prints in a plain run", { skip }, () => {
  const caller = projectPath("www/site/run/python/arguments.py");
  for (const [index, { folder, name, program, input }] of programs.entries()) {
    if (recordings[index].limit) continue;
    // A file, as a judge gives it, since some programs ask for its size.
    const stdin = input ? openSync(join(folder, `${name}.in`)) : "ignore";
    const options = { stdio: [stdin, "pipe", "pipe"], encoding: "utf8" };
    const plain = spawnSync(python, ["-c", PLAIN, caller, program], options);
    assert.equal(recordings[index].printed, plain.stdout.replaceAll("\r", ""), name);
    assert.equal(!!recordings[index].crash, plain.status !== 0, name);
  }
});

test("a right program gets no finding, and a wrong one its own fault first", () => {
  for (const [index, { name, label, program }] of programs.entries()) {
    const run = runOf(index);
    const findings = findingsOf(run);
    const [first] = findings;
    const message = `${name}: ${first?.sentence}`;
    assert.ok(run.searches().length > 0, `${name} has a queue`);
    assert.ok(isAsLabelled(label, findings), message);
    // The other kinds point at an add or a take, or at where Python raised, whatever led to it.
    const isAtFault = ["missed", "not-oldest", "shared-rows"].includes(first?.kind);
    if (isAtFault && first.line && first.cause.is !== "earlier")
      assert.equal(first.line, label.line, message);
    if (["requeued", "off-board", "into-wall"].includes(first?.kind))
      assert.match(program.split("\n")[first.line - 1], /append|extend/, message);
  }
});

test("the Chinese quotes the same numbers as the English", () => {
  const numbers = (text) => new Set(text.replace("twice", "2").match(/\d+(,\d{3})*/g));
  for (const index of programs.keys()) {
    const run = runOf(index);
    const review = run.review(
      Math.max(
        run.searches().findIndex((search) => search.findings),
        0,
      ),
    );
    for (const finding of findingsOf(run)) {
      const sentence = chinese.sentence(finding, (node) => review.name(node));
      assert.deepEqual(numbers(sentence), numbers(finding.sentence), sentence);
    }
  }
});

test("the figures' own programs get no finding", async () => {
  const searches = ["one-way", "two-way", "depth-first", "dijkstra", "a-star"];
  const path = "scene=path&board=9x7&from=a1&walls=scatter:20:4";
  const graph = "scene=graph&edges=a-b;a-c;b-d;c-d;d-e;c-f;f-g;e-g;g-h&from=a";
  const queries = [
    ...["", "scene=escape", "board=5&king=a1&knight=c2", path, graph],
    ...searches.flatMap((search) => [
      `${path}&to=i7&search=${search}`,
      `${path}&to=i7&search=${search}&piece=0,1`,
      `${path}&to=i7&search=${search}&piece=horse`,
    ]),
    ...searches.slice(0, 4).map((search) => `${graph}&to=h&search=${search}`),
  ];
  for (const [index, query] of queries.entries()) {
    const figure = await mount(Object.fromEntries(new URLSearchParams(query)));
    await figure.edit({ axes: ["chess", "row-col", "x-y-1", "screen"][index % 4] });
    assert.deepEqual(found(figure.program("python")), [], query);
  }
});

test("a search with the lesson's moves gets no finding", () => {
  const lesson = readFileSync(projectPath("www/words/en/lesson-2.html"), "utf8");
  const [, code] = /<pre translate="no"><code>(.*?)<\/code>/s.exec(lesson);
  const program = code.replace(/<.*?>/g, "").replaceAll("&lt;", "<").replaceAll("&gt;", ">");
  const rest = `
from collections import deque
grid, rows, cols = ["..#..", "..#..", "....."], 3, 5
queue, dist = deque([(0, 0)]), {(0, 0): 0}
while queue and (0, 4) not in dist:
    here = queue.popleft()
    for there in moves(here):
        if there not in dist:
            dist[there] = dist[here] + 1
            queue.append(there)
print(dist[0, 4])`;
  const run = new Run(record(program + rest), "");
  assert.deepEqual(findingsOf(run), []);
  assert.equal(run.review(0).summary().reachedIn, 8);
});

test("a program stops at each limit, even if it catches everything", () => {
  const stubborn = (body) =>
    `q = [0]\nwhile True:\n    try:\n        while True: ${body}\n    except:\n        pass`;
  const cases = [
    ["time", "pass", { seconds: 0.2 }],
    ["events", "q.append(q.pop(0) + 1)", { events: 1000 }],
    ["printed", "print('x' * 99)", { printed: 5000 }],
  ];
  for (const [limit, body, limits] of cases) {
    const recording = record(stubborn(body), "", limits);
    const run = new Run(recording, "");
    assert.deepEqual(findingsOf(run).at(-1).cause, { is: "endless", limit });
    if (limit === "events") assert.equal(run.searches()[0].takes, 501);
    if (limit === "printed") assert.equal(recording.printed.length, 5000);
  }
});

test("a run leaves nothing behind for the next", () => {
  record(`import builtins, heapq, math, sys
builtins.left = math.pi = heapq.heappush = 3
sys.setrecursionlimit(99)
open("left", "w").write("x")
sys.stdout.close()
open(0).close()`);
  const next = `import heapq, math, os, sys
print(math.pi > 3, callable(heapq.heappush), sys.getrecursionlimit(), os.listdir(), input("? "))
left`;
  const { printed, crash } = record(next, "hello");
  assert.equal(printed, "? True True 1000 [] hello\n");
  assert.deepEqual(crash, { message: "NameError: name 'left' is not defined", line: 3 });
});

test("watching changes neither the order of evaluation nor an error's line", () => {
  const program = `def say(value):
    print(value, end=" ")
    return value
q, g = [1], [[0, 0]]
say(q).append(say(2))
say(g)[say(0)][say(1)] = say(3)
q[say(0)] += say(4)
print(say(5) == say(6), say(1) < say(0) < say(7), say(2) in say(q))
while True:
    q.pop(0)`;
  const { printed, crash } = record(program);
  assert.equal(printed, "[1] 2 3 [[0, 0]] 0 1 0 4 5 6 1 0 2 [5, 2] False False True\n");
  assert.deepEqual(crash, { message: "IndexError: pop from empty list", line: 10 });
  assert.deepEqual(
    found("x = 1\nif x\n").map(({ kind, line }) => [kind, line]),
    [["crash", 2]],
  );
});

test("a review numbers, names and paints squares in the program's own coordinates", () => {
  const review = runOf(named("migong-array-head-tail")).review(0);
  const { board, comparable, reachedIn } = review.summary();
  assert.deepEqual([board.axes, board.starts], ["row-col-1", [[0, board.height - 1]]]);
  assert.deepEqual([comparable, reachedIn], [true, 14]);
  const { node, added, lines } = review.turn(1);
  assert.deepEqual(
    [node, ...added].map((each) => review.name(each)),
    ["(1, 1)", "(2, 1)"],
  );
  assert.deepEqual([...review.queue(1).indices], added);
  assert.ok(lines.length > 4);
  const below = (turn) => review.stateAt(turn, 0, 0, board.height - 2).presences[0];
  assert.deepEqual([0, 1, 2].map(below), [
    undefined,
    { distance: 1, front: true },
    { distance: 1, front: false },
  ]);

  const astray = runOf(named("forest-walk-set-of-seen")).review(0);
  assert.deepEqual(astray.offBoard(astray.findings()[0].nodes[0]), [0, 6]);
  const keys = runOf(named("all-keys-bitmask-solution")).review(0);
  assert.deepEqual(keys.summary().board.sheets, ["0", "1"]);
});

const reviewOf = (name) => runOf(named(name)).review(0);
const wallsOf = ({ board }) => board.symbols.filter(({ wall }) => wall).map(({ symbol }) => symbol);

test("a target that is seen and never added is reached in one more move", () => {
  const cases = [
    ["target-on-sight", "(4, 7)", 11],
    ["target-on-sight-of-two", "(0, 4)", 4],
    ["ladder-on-sight", "cog", 4],
  ];
  for (const [name, target, moves] of cases) {
    const review = reviewOf(name);
    const summary = review.summary();
    assert.deepEqual([review.name(summary.target), summary.reachedIn], [target, moves], name);
    if (summary.board) assert.deepEqual(wallsOf(summary), ["#"], name);
  }
  const { program, input } = programs[named("ladder-on-sight")];
  const shut = input.replace('"dog",', "").replace('"log",', "");
  assert.equal(new Run(record(program, shut), shut).review(0).summary().reachedIn, undefined);
});

test("a number that may mean something other than moves is a remark", () => {
  for (const name of ["white-squares-left", "coins-on-the-route", "bridge-of-single-squares"])
    assert.equal(reviewOf(name).remarks().at(-1).kind, "printed", name);
});

test("a right search is comparable only if it equals a plain one", () => {
  const isComparable = (name) => reviewOf(name).summary().comparable;
  for (const name of [
    "bounds-on-taking",
    "fence-from-outside",
    "depth-limit",
    "exit-in-first-turn",
  ])
    assert.ok(!isComparable(name), name);
  for (const name of ["target-on-sight", "break-at-edge", "no-wall-test"])
    assert.ok(isComparable(name), name);
});

test("a square is the pair that is looked up, and keys and doors are no walls", () => {
  const fire = reviewOf("fire-in-a-corridor");
  assert.deepEqual([fire.summary().board.sheets, fire.remarks()], [["F", "J"], []]);
  for (const name of ["keys-and-doors", "door-without-its-key"])
    assert.deepEqual(wallsOf(reviewOf(name).summary()), ["#"], name);
  assert.deepEqual(wallsOf(reviewOf("keys-not-in-seen").summary()), []);
});

test("the user's corrections overrule what was assumed", () => {
  const run = runOf(named("maze-one-based-start-goal"));
  assert.deepEqual(kindsOf(run.review(0, { moves: "king" })), ["missed"]);
  assert.deepEqual(kindsOf(run.review(0, { walls: [] })), ["missed"]);
  assert.deepEqual(kindsOf(run.review(0, { walls: ["#", "."] })), ["into-wall"]);
  assert.deepEqual(kindsOf(run.review(0, { target: "1, 3" })), ["answer"]);
  assert.equal(run.review(0, { target: null }).summary().target, undefined);
  assert.equal(run.review(0, { board: false }).summary().board, undefined);
  assert.equal(run.review(0, { moves: "king" }).summary().assumed.moves, "user");
});

test("a pasted log may have any states, several searches and other lines", () => {
  const run = Run.read("hello\ntake cold\nadd cord\ntake cord\n1\ntake warm\nadd ward", "");
  assert.deepEqual(run.searches(), [
    { start: "cold", takes: 2, findings: 0 },
    { start: "warm", takes: 1, findings: 0 },
  ]);
  const fires = Run.read("take 0 0\nadd 0 1\ntake 0 3\nadd 0 2\ntake 0 1\ntake 0 2", "");
  assert.equal(fires.review(0).summary().board.starts.length, 2);
  assert.throws(() => Run.read("taken 1 2\nadd\n", ""), { cause: { code: "noLog" } });
});

test("a pasted log is read however it is spelt", () => {
  const grid = "S.\n#T";
  const log = "add 0 0\ntake 0 0\nadd 0 1\nadd 1 0\ntake 1 0\nadd 1 1\ntake 0 1\ntake 1 1\n";
  const read = (text) => findingsOf(Run.read(text, grid)).map(({ sentence }) => sentence);
  assert.deepEqual(read(log), ["It added (1, 0), which is a wall (“#”)."]);
  const spellings = [
    log.toUpperCase(),
    `\ufeff${log.replaceAll("\n", "\r\n")}`,
    log.replaceAll("\n", "\r"),
    log.replaceAll(" ", " \t\u00a0"),
    log.replace(/ (\d) (\d)/g, "($1, $2)"),
    `Add your maze:\n${log}Take care`,
  ];
  for (const text of spellings) assert.deepEqual(read(text), read(log), text);
});

test("what contest programs ask of their process works, and leaves Pyodide alive", () => {
  const program = `import os, resource
resource.setrlimit(resource.RLIMIT_STACK, (-1, -1))
os.write(1, b"done")
os._exit(0)`;
  assert.deepEqual([record(program).printed, record(program).crash], ["done", undefined]);
  assert.equal(record("import os\nwhile True: os.write(1, b'x' * 9999)").limit, "printed");
  assert.deepEqual(record("\nrow = [0] * 10**9").crash, { message: "MemoryError", line: 2 });
});

test("a function takes its arguments from LeetCode's example, as it is copied", () => {
  const program = "def add(first, second): return first + second";
  const example = "Input: first = [1], second = [null]\r\nOutput: [1,null]\r\nExplanation: So.";
  assert.equal(record(program, example).printed, "[1, None]\n");
  assert.match(
    record(program, "").crash.message,
    /must give the arguments of add\(first, second\)/,
  );
});

test("watching runs none of a program's own methods", () => {
  const program = `from collections import deque
class Queue(deque):
    def __iter__(self): print("iter")
class Node:
    __slots__ = "value", "unset"
    def __init__(self, value): self.value = value
    def __getattr__(self, name): raise SystemError
queue = Queue([Node(0)])
for value in range(5):
    queue.append(Node(queue.popleft().value + 1))`;
  const { printed, crash, searches } = record(program);
  assert.deepEqual([printed, crash, searches.length], ["", undefined, 1]);
});

test("a forged recording is refused or reviewed, and never panics", () => {
  let seed = 1;
  const below = (end) => {
    seed = (seed * 48271) % 2147483647;
    return seed % end;
  };
  const outcomes = new Set();
  for (let round = 0; round < 3000; round++) {
    const recording = structuredClone(recordings[round % recordings.length]);
    const [log] = recording.searches;
    if (log.adds.length > 10_000) continue;
    const lists = [log.adds, log.takes, log.squares, log.marks, log.looks, log.moves];
    const bytes = [...lists, log.grid?.cells ?? log.adds, recording.markSets[0]][below(8)];
    const value = [-1, 0, 1, 2, 7, 4000, 2 ** 31 - 1, -(2 ** 31)][below(8)];
    if (bytes.length) new Int32Array(bytes.buffer)[below(bytes.length / 4)] = value;
    if (log.grid && below(9) === 0) log.grid.columns = Math.abs(value);
    try {
      const run = new Run(recording, "");
      run.searches();
      run.free();
      outcomes.add("reviewed");
    } catch (error) {
      outcomes.add(error.cause?.code ?? error.stack);
    }
  }
  assert.deepEqual([...outcomes].sort(), ["damagedRecording", "reviewed"]);
});
