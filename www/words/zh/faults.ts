import type { Fault, TextFault } from "../../generated/engine.js";

const OUT_OF_MEMORY = "内存不足，放不下这个棋盘";

const NAMES: Record<string, string> = {
  width: "宽度",
  height: "高度",
  walls: "墙",
  deadline: "期限",
  piece: "棋子",
  king: "国王",
  knight: "骑士",
  from: "起点",
  start: "起点",
  to: "终点",
  target: "终点",
  fire: "火",
  firePiece: "火的走法",
  moves: "走法",
  mud: "泥地",
  "mud-cost": "泥地的代价",
};

/** Translates `king` and `king x`. A name that stays Latin gets the spaces that it needs. */
function named(field: string): string {
  const [word = "", axis] = field.split(" ");
  const name = NAMES[word];
  if (!name) return ` ${field} `;
  return axis ? `${name}的 ${axis} 坐标` : name;
}

function placeOf({ line, column, case: number }: TextFault): string {
  if (!line) return "";
  return `第 ${line} 行${column ? `第 ${column} 列` : ""}${number ? `（第 ${number} 组数据）` : ""}：`;
}

function causeOf({ code, field, found, expected }: TextFault): string {
  const name = named(field);
  const offBoard = `${name} ${found} 在 ${expected} 的棋盘之外`;
  switch (code) {
    case "textTooLarge":
      return "文本超过了 64 MiB 的上限";
    case "notText":
      return "这看起来是二进制文件；如果是文本，请另存为 UTF-8";
    case "emptyBoard":
      return "文本里没有棋盘";
    case "boardTooLarge":
      return "棋盘每边最多 4096 格";
    case "tooManySymbols":
      return `一个网格最多有 ${expected} 种符号`;
    case "wrongSize":
      return `这一行给出的大小是 ${found}，但网格的行数×列数是 ${expected}`;
    case "unclosedList":
      return "这个括号没有闭合，网格可能不完整";
    case "notARow":
      return `此处应为下一行或列表的结尾，而不是“${found}”`;
    case "noTable":
      return "文本里没有数字表格";
    case "notADistance":
      return `此处应为距离（未到达写 -1），而不是“${found}”`;
    case "raggedTable":
      return `这一行有 ${found} 个数，但表格宽 ${expected} 格`;
    case "tableSize":
      return `表格的行数×列数是 ${found}，但棋盘是 ${expected}`;
    case "unknownSquare":
      return `无法识别“${found}”，请在图例（legend）中指明它的含义`;
    case "unknownTerrain":
      return `无法识别“${found}”，地图里只能使用 . G S @ O T W`;
    case "raggedRow":
      return `这一行有 ${found} 格，但棋盘宽 ${expected} 格`;
    case "badHeader":
      return `地图文件头此处应为“${expected}”，而不是“${found}”`;
    case "wrongRowCount":
      return `文件头写的高度是 ${expected}，但地图有 ${found} 行`;
    case "rowInText":
      return `“${found}”像是网格的一行；请把它单独放在一行`;
    case "severalGrids":
      return "这也可能是网格；请只保留要用的那一个";
    case "ambiguousLines":
      return "网格可能到此结束，也可能还没结束；请在它上方加一行，写明行数和列数";
    case "ambiguousSize":
      return `数组声明为 ${expected}，但只写了 ${found}；请写全每一格，或修改声明`;
    case "noGraph":
      return "文本里没有图；请每行写一条边，例如 A-B";
    case "notAnEdge":
      return `此处应为一条写法与其他边相同的边，而不是“${found}”`;
    case "unexpected":
      return `此处不应出现“${found}”`;
    case "unclosed":
      return "这个括号或引号没有闭合";
    case "noName":
      return "此处缺少节点的名字";
    case "notAName":
      return `“${found}”不像是一个名字；如果是，请加上双引号`;
    case "longName":
      return `名字最多 ${expected} 个字符：“${found}”`;
    case "matrix":
      return "这像是一个矩阵；请列出各条边，或每个节点的邻居";
    case "notAnIndex":
      return `这些列表不全是二元组或三元组，所以每个列表是一个节点的邻居，但没有下标为“${found}”的列表`;
    case "noWeight":
      return "此处缺少权重";
    case "notAWeight":
      return `权重应为整数，而不是“${found}”`;
    case "negativeWeight":
      return `权重不能是负数：${found}`;
    case "fractionalWeight":
      return `权重 ${found} 不是整数；请把所有权重都乘以 10 或 100`;
    case "weightTooLarge":
      return `权重 ${found} 超过了 ${expected} 的上限`;
    case "ambiguousWeight":
      return `权重 ${found} 可能带小数，也可能带千位分隔符；请只写数字`;
    case "wrongCounts":
      return `图的大小“${found}”与下面的 ${expected} 行不符`;
    case "tooManyEdges":
      return `一个图最多有 ${expected} 条边`;
    case "tooManyNodes":
      return `一个图最多有 ${expected} 个节点`;
    case "notWhole":
      return `${name}应为整数，而不是“${found}”`;
    case "thousandsSeparators":
      return `“${found}”里的逗号像是千位分隔符，请去掉`;
    case "missingNumber":
      return `还没读到${name}，输入就结束了`;
    case "tooFewNumbers":
      return `T 是 ${expected}，但还没读到${name}，输入就结束了`;
    case "tooManyNumbers":
      return `T 是 ${expected}，输入应到此结束，却还有“${found}”`;
    case "shortLine":
      return `这一行的数太少：有 ${found} 个，按排版应有 ${expected} 个`;
    case "longLine":
      return `这一行的数太多：有 ${found} 个，按排版应有 ${expected} 个`;
    case "missingCount":
      return "这一行之前似乎缺少数据组数 T";
    case "otherFormat":
      return `输入不是 ${field} 格式`;
    case "needlessCount":
      return "输入像是 infinite 格式，但该格式没有 T，请删去这一行";
    case "numberTooSmall":
      return `${name}不能小于 ${expected}，实际是 ${found}`;
    case "numberTooLarge":
      return `${name}不能大于 ${expected}，实际是 ${found}`;
    case "caseOffBoard":
      return offBoard;
    case "countedFromOne":
      return `${offBoard}；此格式的坐标从 0 开始，输入可能是从 1 开始的`;
    case "countedFromZero":
      return `${offBoard}；此格式的坐标从 1 开始，输入可能是从 0 开始的`;
  }
}

function sentence(fault: Fault): string {
  switch (fault.code) {
    case "outOfRange":
      return `${named(fault.field)}必须在 ${fault.min} 到 ${fault.max} 之间，不能是 ${fault.value}`;
    case "offBoard":
      return `${named(fault.field)} (${fault.x}, ${fault.y}) 在 ${fault.width}×${fault.height} 的棋盘之外`;
    case "onWall":
      return `${named(fault.field)} (${fault.x}, ${fault.y}) 落在了墙上`;
    case "maskLength":
      return `墙数据有 ${fault.found} 项，但棋盘有 ${fault.expected} 格`;
    case "damagedWalls":
      return `${"field" in fault ? "泥地" : "墙"}数据不完整、已损坏，或者不属于 ${fault.width}×${fault.height} 的棋盘`;
    case "motionlessPiece":
      return "棋子的走法不能是 (0, 0)，那样它永远不会移动";
    case "motionlessMove":
      return "走法里不能有 (0, 0)，它哪里也去不了";
    case "tooManyMoves":
      return "不同的走法超过了 256 种";
    case "emptyList":
      return `${named(fault.field)}不能是空列表`;
    case "tooMuchWork":
      return `图中的格数 × 走法数最多为 2.68 亿，而这里是 ${fault.squares} × ${fault.moves}`;
    case "sharedSquare":
      return `${named(fault.found)}和${named(fault.field)}在同一格，文本棋盘无法表示`;
    case "tooLargeToTrace":
      return `逐格演示最多支持 300×300 格，而这个棋盘是 ${fault.width}×${fault.height}`;
    case "tooLargeFor":
      return `${named(fault.field)}最多支持 90,000 格，而这个棋盘是 ${fault.width}×${fault.height}`;
    case "outOfMemory":
      return OUT_OF_MEMORY;
    case "wrongType":
      return `${named(fault.field)}的值无效：${fault.found}`;
    case "unknownKey":
      return `无法识别“${fault.key}”，${fault.scene} 问题只接受 ${fault.known}`;
    default:
      return `${placeOf(fault)}${causeOf(fault)}${fault.lookalike && `；看起来是 ${fault.lookalike} 格式`}`;
  }
}

export function sayFault(fault: Fault): string {
  // Full-width punctuation brings its own space.
  return sentence(fault).replace(/^ |(?<=[\uff1a ]) | (?=\uff0c)/g, "");
}
