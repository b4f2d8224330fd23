// The figure's words in Simplified Chinese.

import type { Words } from "./en.js";
import type { Fault } from "./faults.js";
import { faultInChinese } from "./faults.zh.js";
import { grouped } from "./phrase.js";

const piece = ["{0 国王}", "{1 骑士}"] as const;
const end = ["{0 起点}", "{1 终点}"] as const;

export const zh: Words = {
  controls: {
    figure: "棋盘上的广度优先搜索",
    board: "棋盘",
    keys: "← 和 → 单步，空格播放。按 Enter 逐格查看。",
    exploring: "方向键移动，Enter 拿起棋子或使用工具，Escape 退出。",
    picking: "方向键移动，Enter 选中这一格，Escape 退出。",
    carrying: "请选择要放到哪一格。",
    play: "播放",
    pause: "暂停",
    back: "上一步",
    forward: "下一步",
    timeline: "时间轴",
    speed: "速度",
    present: "全屏",
    zoomIn: "放大",
    zoomOut: "缩小",
    fit: "显示全貌",
    searching: "正在搜索…",
  },
  key: {
    king: "国王",
    knight: "骑士",
    from: "从起点",
    to: "从终点",
    both: "双方",
    meeting: "相遇",
    seam: "会合处",
    wall: "墙",
    first: "数字是步数，最新一层颜色最深",
    exact: "只显示此刻恰好能在的格子",
  },
  counter: {
    tick: (now, last) => `时刻 ${grouped(now)} / ${grouped(last)}`,
    layer: (now, last) => `第 ${grouped(now)} / ${grouped(last)} 层`,
    move: (now, last) => `第 ${grouped(now)} / ${grouped(last)} 步`,
  },
  rescue: {
    start: (king, knight) =>
      `时刻 0：{0 国王}在 ${king}，{1 骑士}在 ${knight}。每个时刻双方都必须走一步。`,
    together: (square) => `双方一开始就同在 {m ${square}}：国王已经得救。`,
    reached: (tick, king, knight) =>
      `时刻 ${grouped(tick)}：{0 国王}新到达 ${grouped(king)} 格，{1 骑士}新到达 ${grouped(knight)} 格。`,
    standing: (tick, king, knight) =>
      `时刻 ${grouped(tick)}：{0 国王}可能在 ${grouped(king)} 个格子上，{1 骑士}可能在 ${grouped(knight)} 个格子上。`,
    touching: "两片区域已经接触，但此刻还不能同处一格。",
    overdue: "时间已经用完。",
    meeting: (tick, square, others) =>
      `时刻 ${grouped(tick)}：双方都能站在 {m ${square}}${others ? ` 和另外 ${grouped(others)} 个格子上` : ""}。`,
    met: (tick, square) => `双方于时刻 ${grouped(tick)} 在 {m ${square}} 相遇。`,
    saved: "国王得救了。",
    spare: (ticks) =>
      ticks ? `国王得救了，比期限早 ${grouped(ticks)} 个时刻。` : "国王得救了，正好赶上期限。",
    late: (ticks, deadline) =>
      `可惜晚了 ${grouped(ticks)} 个时刻：期限是时刻 ${grouped(deadline)}。`,
    walk: (tick, king, knight) =>
      `时刻 ${grouped(tick)}，{0 国王}走到 ${king}，{1 骑士}跳到 ${knight}。`,
    idle: (side) => `${piece[side]}不能原地等待，只好走开再回来。`,
    never: {
      kingStuck: "永远无法相遇：{0 国王}无路可走，又不能原地等待。",
      knightStuck: "永远无法相遇：{1 骑士}无路可走，又不能原地等待。",
      apart: "永远无法相遇：没有哪一格是{0 国王}和{1 骑士}都能到达的。",
      outOfStep:
        "永远无法相遇：在双方都能到的格子上，一方只在偶数时刻出现，另一方只在奇数时刻出现。",
    },
  },
  path: {
    start: (from) => `第 0 层就是{0 起点} ${from}。每多一层，就远一步。`,
    starts: (from, to) =>
      `两个波前分别从{0 起点} ${from} 和{1 终点} ${to} 出发，每次扩展较小的那个。`,
    there: (square) => `已经到了：{m ${square}} 既是起点也是终点，需要 0 步。`,
    layer: (side, depth, fresh, visited) =>
      `有 ${grouped(fresh)} 个新格子距${end[side]} ${grouped(depth)} 步，至此共访问 ${grouped(visited)} 格。`,
    found: (square, moves, visited) =>
      `波前用 ${grouped(moves)} 步到达终点 {m ${square}}，共访问 ${grouped(visited)} 格。`,
    joined: (square, from, to, visited) =>
      `两个波前在 {m ${square}} 会合：{0 ${grouped(from)}} + {1 ${grouped(to)}} = ${grouped(from + to)} 步，共访问 ${grouped(visited)} 格。`,
    noPath: (side, reached) =>
      reached === 1
        ? `没有路径：${end[side]}被困住了，无路可走。`
        : `没有路径：从${end[side]}出发，访问 ${grouped(reached)} 格后就再无新格子。`,
    flooded: (farthest, unreached) =>
      `搜索完毕，最远的格子需要 ${grouped(farthest)} 步。${unreached ? `有 ${grouped(unreached)} 格无法到达` : "所有空格都能到达"}。`,
    walk: (move, square) => `路线的第 ${grouped(move)} 步落在 ${square}。`,
    arrived: (square, moves) => `用 ${grouped(moves)} 步到达 {m ${square}}，没有更短的路线。`,
    oneWay: (visited) => `单向：已访问 ${grouped(visited)} 格`,
    twoWay: (visited) => `双向：已访问 ${grouped(visited)} 格`,
    race: (layers, oneWay, twoWay) =>
      `扩展 ${grouped(layers)} 层后，单向访问了 ${grouped(oneWay)} 格，双向访问了 ${grouped(twoWay)} 格。`,
    raced: (moves, oneWay, twoWay) =>
      `两种搜索的结果都是${moves === undefined ? "没有路径" : ` {m ${grouped(moves)} 步}`}。单向访问了 ${grouped(oneWay)} 格，双向访问了 ${grouped(twoWay)} 格。`,
  },
  square: {
    wall: "墙",
    rescueSides: ["{0 国王}", "{1 骑士}"],
    pathSides: ["{0 距起点}", "{1 距终点}"],
    distance: (side, moves) =>
      `${side}：${moves === undefined ? "无法到达" : `${grouped(moves)} 步`}`,
    together: (tick) => `双方最早在{m 时刻 ${grouped(tick)}} 同在此格`,
    unreachable: (side) => `无法在此相遇：${piece[side]}到不了`,
    stuck: "无法在此相遇：有一方无路可走",
    outOfStep: (even) =>
      `无法在此相遇：${piece[even]}只在偶数时刻到，${piece[even ? 0 : 1]}只在奇数时刻到`,
  },
  errors: {
    attribute: (name, value, expected) => `${name}="${value}" 应为${expected}`,
    size: "棋盘大小，如 24x15 或 8",
    square: "一个格子，如 c6 或 2,5",
    count: "不小于 0 的整数",
    piece: " knight、king 或跳法，如 1,3",
    walls: "格子列表（如 e5 j1-k6）、生成器（如 maze:7）或压缩编码",
    camera: " x,y,列数，如 10,10,40",
    oneOf: (choices) => `以下之一：${choices.join("、")}`,
    allWalls: "棋盘上没有空格",
    noBoard: "没有可写出的有界棋盘",
    blocked: (reason) =>
      `此图需要 WebAssembly，但它在这里被禁用了。内容安全策略须允许 'wasm-unsafe-eval'。（${reason}）`,
    unloaded: (reason) => `此图未能加载所需的文件。（${reason}）`,
    translate: (error) => (error.cause ? faultInChinese(error.cause as Fault) : error.message),
  },
};
