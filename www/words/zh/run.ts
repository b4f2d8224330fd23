import type { Namer } from "../en/findings.js";
import type { Agreement, run as english } from "../en/run.js";
import { grouped } from "../phrase.js";

function agreement(compared: Agreement, sound: boolean, name: Namer): string {
  const { reached, wrong, first, unreached } = compared;
  const more = unreached ? `正确的搜索还能多到达 ${grouped(unreached)} 格。` : "";
  if (sound) return `在到达的 ${grouped(reached)} 格上，你的搜索和正确的搜索一致。`;
  if (!first) return `按假定的走法，它到达的 ${grouped(reached)} 格距离都对。${more}`;
  const right = first.right === undefined ? "到不了那里" : `需要 ${grouped(first.right)} 步`;
  return `你的搜索有 ${grouped(wrong)} 格和正确的搜索不同。它用 ${grouped(first.theirs)} 步到达 ${name(first.node)}，而正确的搜索${right}。${more}`;
}

export const run: typeof english = {
  program: "你的程序",
  input: "输入",
  inputHint: "程序读取的内容，或函数的参数：grid = [[0,1],[1,0]]",
  printed: "输出",
  run: "运行",
  runKeys: "Ctrl+Enter",
  stop: "停止",
  openFile: "打开文件",
  copyLink: "复制链接",
  loading: "正在加载 Python",
  starting: "正在启动 Python",
  running: "正在运行",
  stopped: "已停止。这次运行没有留下记录。",
  beforeRun: "按“运行”，搜索就在这里播放。程序不会离开你的浏览器。",
  stale: "这是修改之前的那次运行。请再按一次“运行”。",
  notPython: "这不是 Python。其他语言的搜索请用“C++、Java、JS”标签页。",
  noInput: "“输入”框是空的。这里的程序只能读它，不能读文件。",
  noProgram: "没有可以运行的程序。",
  tooLong: { program: "程序超过了 100 kB 的上限。", input: "输入超过了 5 MB 的上限。" },
  notLoaded: (cause) => `Python 没有加载成功（${cause}）。按“运行”重试。`,
  broke: (cause) =>
    `浏览器里的 Python 崩溃了（${cause}）。它允许的递归比评测机浅，所以你的程序仍可能是对的。`,
  needsServer:
    "运行 Python 需要服务器，而这个页面是作为文件打开的。请在它所在的文件夹运行“python3 -m http.server”，再打开 localhost:8000/check.html。",
  longLink: "已复制。链接很长，聊天软件可能会截断它。",
  linkTooLong: "内容太长，放不进链接。",
  examples: { maze: "正确的迷宫搜索", late: "答案对，但太慢", jugs: "两个水壶：没有棋盘的搜索" },
  findings: "发现的问题",
  step: (turn) => `第 ${grouped(turn)} 轮`,
  none: "这次运行没有发现问题。",
  noneHere: "这次搜索没有发现问题。",
  noQueue: "没有找到队列，所以没有可以显示的搜索。程序放进容器的东西，没有再被取出来继续搜索。",
  agreement,
  searches: "搜索",
  search: (number, of, { start, takes, findings }) =>
    `第 ${grouped(number)} 次搜索（共 ${grouped(of)} 次），从 ${start} 出发：${grouped(takes)} 轮${findings ? `，${grouped(findings)} 个问题` : ""}`,
  alongside: "并排显示正确的搜索",
  titles: { yours: "你的", right: "正确的搜索", sheet: (rest) => `状态的其余部分：${rest}` },
  counter: (turn, of) => `第 ${grouped(turn)} / ${grouped(of)} 轮`,
  key: { waiting: "等待中", numbers: "数字是离起点的步数", rows: "每往下一行，离起点多一步" },
  begins: (count, names) =>
    `从 ${names.length ? `${names.join("、")} ` : `${grouped(count)} 个起点`}开始。`,
  takes: (name, moves, count, names) => {
    const added = names.length ? names.join("、") : `${grouped(count)} 个`;
    return `取出 ${name}${moves ? `（离起点 ${grouped(moves)} 步）` : ""}，${count ? `加入 ${added}` : "没有加入新的"}。`;
  },
  ended: (takes, adds) => `共加入 ${grouped(adds)} 次，取出 ${grouped(takes)} 次。`,
  target: (name, moves) =>
    moves === undefined ? `没有到达 ${name}。` : `用 ${grouped(moves)} 步到达了 ${name}。`,
  holders: {
    queue: ["你的队列", "最早 → 最新"],
    layers: ["你的各层", "先取出的在前"],
    stack: ["你的栈", "最早 → 最新"],
    heap: ["你的堆", "先取出的在前"],
    bothEnds: ["你的双端队列", "先取出的在前"],
  },
  waiting: (count) => (count ? `${grouped(count)} 个在等待` : "空"),
  entry: (name, moves) => `${name}，用 ${grouped(moves)} 步到达`,
  square: {
    never: "从未加入",
    moves: (count) => `${grouped(count)} 步`,
    added: (turn) => `第 ${grouped(turn)} 轮加入`,
    taken: (turn) => `第 ${grouped(turn)} 轮取出`,
    neverTaken: "从未取出",
    times: (count) => `共加入 ${grouped(count)} 次`,
  },
  assumed: {
    listed: (parts) => `假定：${parts.filter(Boolean).join("，")}。`,
    states: "状态不是棋盘格",
    someBoard: "状态是棋盘格",
    board: (rows, columns) => `棋盘有 ${grouped(rows)} 行 ${grouped(columns)} 列`,
    moves: { four: "四个方向", king: "八个方向", knight: "马的走法" },
    ownMoves: (count) => `${grouped(count)} 种走法`,
    walls: (symbols, more) =>
      symbols.length ? `“${symbols.join("”“")}”${more ? "等" : ""}是墙` : "没有墙",
    target: (name) => `目标是 ${name}`,
    unknownTarget: (name) => `这次运行里没有叫“${name}”的格子或状态。`,
    noTarget: "没有目标",
    questions: {
      board: "棋盘是什么样的？输入里没有网格，所以不检查边界和墙。",
      moves: "应该怎么走？在你说明之前，不检查漏掉的格子。",
      walls: "哪些符号是墙？在你说明之前，不检查墙。",
    },
    correct: "更正",
    movesField: "走法",
    asItRan: "按运行所见",
    targetField: "目标",
    none: "无",
    wallsField: "墙",
    areSquares: "状态是棋盘上的格子",
  },
  log: {
    where: { take: "从队列取出一格之后", add: "加入一格之后" },
    names: "换成你自己的变量名。不是格子的状态也可以，比如 add hot。",
    copy: "复制",
    copyLine: (word) => `复制输出“${word}”的那一行`,
    output: "程序的输出",
    outputHint: "take 0 0\nadd 0 1\n…\n其他行会被忽略。",
    input: "程序的输入",
    inputHint: "这里有网格，才能检查墙和漏掉的格子。",
    example: "从不向上走的搜索",
    before: "粘贴程序的输出，它的搜索就在这里播放。",
    noLog: "没有哪一行以“take”或“add”加一个状态开头，比如“take 2 3”。",
  },
};
