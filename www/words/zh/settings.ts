import type { Fault } from "../../generated/engine.js";
import { MAX_WEIGHT } from "../../generated/limits.js";
import type { SettingWords } from "../en/settings.js";
import { grouped } from "../phrase.js";
import { sayFault } from "./faults.js";

export const settings: SettingWords = {
  refused: (name, value, expected) => `${name}="${value}" 应为${expected}`,
  expected: {
    size: "棋盘大小，如 24x15 或 8",
    square: "一个格子，如 c6 或 2,5",
    squares: "一个或多个格子，如 c6 或 2,5，用 ; 分隔",
    count: "不小于 0 的整数",
    piece: " knight、king、horse 或跳法，如 1,3",
    moves: "若干数对，如 -1,0; 0,1",
    legend: "若干“符号=作用”，如 *=fire 0=wall",
    endless: "空：无限棋盘没有可以作为原点的角",
    walls: "格子列表（如 e5 j1-k6）、生成器（如 maze:7）或压缩编码",
    edges: "用分号隔开的若干项，如 A-B; B>C; C-D=3",
    positions: "若干项，如 A=0,50，即向右和向下的百分比",
    camera: " x,y,列数，如 10,10,40",
    work: "学生在这个棋盘上的作答，格式与“分享”写出的相同",
    steps: (most) => `最多 ${most} 个步骤，如 0 1 2 3`,
    oneOf: (choices) => `以下之一：${choices.join("、")}`,
  },
  unknown: (name, meant) => `没有名为“${name}”的设置。${meant ? `是不是想写“${meant}”？` : ""}`,
  repeated: (name) => `“${name}”出现了两次。`,
  noFigure: (id) => `没有哪个图的 id 是“${id}”`,
  noOutput: (name, values) =>
    `output 的 name 应是属性名或 ${values.join("、")} 之一，而不是“${name}”`,
  cutOff: (name) => `它在“${name}”之后被截断了`,
  clash: (one, other) => `${one} 不能与 ${other} 同时使用`,
  tooLarge: (setting, most, width, height) =>
    `${setting} 最多支持 ${grouped(most)} 格，而这个棋盘是 ${width}×${height}`,
  treeTooLarge: (most, reached) =>
    `搜索树最多显示 ${most} 格，而这次搜索到达了 ${grouped(reached)} 格。换个小一点的棋盘试试。`,
  needsTarget: "这项练习需要终点，而全图搜索没有终点。",
  otherScene: (mistake) => `mistake="${mistake}" 不适用于这个棋盘的场景`,
  severalPieces: (mistake, name) => `mistake="${mistake}" 只涉及两个棋子，而 ${name} 里有多个格子`,
  noEffect: {
    meant: (setting, meant) => `“${setting}”不起作用。是不是想写 ${meant}？`,
    overruled: (setting, by) => `${setting} 不起作用，因为 ${by} 优先。`,
    notAFlag: (setting) => `${setting} 既不是 true 也不是 false，按关闭处理。`,
    without: (setting, needed) => `没有 ${needed} 时，${setting} 不起作用。`,
    grid: "网格",
    piecesCut: (count) => `有 ${grouped(count)} 个棋子在新棋盘上放不下，已被去掉。`,
    marksCut: (count) => `有 ${grouped(count)} 个标记在新棋盘之外，已被去掉。`,
  },
  extent: (first, last) => `，棋盘的范围是 ${first} 到 ${last}`,
  tooManyWalls: "walls 中的矩形累计覆盖超过 2.68 亿格",
  onWall: "这一格是墙，请先擦掉。",
  lastStart: "搜索需要一个起点。请先添加另一个，再去掉这个。",
  allWalls: "棋盘上全是墙",
  marks: {
    refused: (number, term, cause) => `第 ${number} 个标记“${term}”：${cause}`,
    shape: "圆圈写作 c3，箭头写作 a1>c2，方框写作 c3-e5",
    colour: "颜色只能是 king、knight、meeting 或 ink",
    steps: "步骤写作 @3、@3-5 或 @3-",
    still: "箭头必须指向另一格",
    noNode: "图中没有这个节点",
    offBoard: "它在棋盘之外",
    tooMany: (most) => `marks 里的标记超过了 ${grouped(most)} 个`,
    tooLong: (most) => `marks 里的箭头总共超过了 ${grouped(most)} 段`,
  },
  edges: {
    refused: (number, term, cause) => `edges 的第 ${number} 项“${term}”：${cause}`,
    shape: "请写成 A-B、A>B、A-B=3 或 F，用 ; 隔开，含有这些符号的名字要加引号",
    notAGrid: '这段文本是一张图，不是网格。请给图示加上 scene="graph"。',
    negative: "权重不能是负数",
    weight: `权重是 0 到 ${grouped(MAX_WEIGHT)} 的整数`,
    long: "名字最多 100 个字符",
    tooManyNodes: (most) => `图示最多画 ${most} 个节点，这张图超出了`,
    tooManyEdges: (most) => `图示最多画 ${grouped(most)} 条边，这张图超出了`,
    noNode: (setting, name, meant) =>
      `${setting} 里的“${name}”不是这张图的节点。${meant ? `是不是想写“${meant}”？` : ""}`,
  },
  table: {
    word: (row, word) => `table 的第 ${row} 行：应为距离（未到达写 -1），而不是“${word}”`,
    size: (table, board) =>
      `表格的行数×列数是 ${table.height}×${table.width}，但棋盘是 ${board.height}×${board.width}`,
    ragged: (row, length, width) => `table 的第 ${row} 行有 ${length} 个数，但第一行有 ${width} 个`,
  },
  block: {
    refused: (line, cause) => `此 knightwave 代码块的第 ${line} 行：${cause}`,
    form: (name) => `设置应写作“${name}: 值”。`,
    flag: (name) => `“${name}”只能是 true 或 false。`,
    late: (name, line) =>
      `“${name}”写在了第 ${line} 行之后，而那一行不是“名称: 值”，已被当作网格的开头。`,
    stray: "这一行不是“名称: 值”，而写了 board 的代码块不能再有网格。",
  },
  fault: (error) => (error.cause ? sayFault(error.cause as Fault) : error.message),
};
