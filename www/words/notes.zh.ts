import type { Note, Role } from "../generated/engine.js";

const ROLES: Record<Role, string> = {
  open: "空地",
  wall: "墙",
  start: "起点",
  target: "终点",
  king: "国王",
  knight: "骑士",
  fire: "火",
  mud: "泥地",
};

export function noteInChinese({ code, line, number, found, role }: Note): string {
  const name = ROLES[role];
  switch (code) {
    case "leftOut":
      return `已略去第 ${line} 行：“${found}”。`;
    case "linesLeftOut":
      return `已略去第 ${line} 到 ${number} 行。`;
    case "partLeftOut":
      return `已略去第 ${line} 行的一部分：“${found}”。`;
    case "anotherGrid":
      return `从第 ${line} 行起还有一个网格，这里只读取第一个。`;
    case "otherSize":
      return `第 ${line} 行的“${found}”不是这个 ${number}×${number} 网格的大小，已略去。`;
    case "doubleSpaced":
      return "已略去各行之间的空行。";
    case "blankRow":
      return `第 ${line} 行是空行，按一行格子处理。`;
    case "spacesOpen":
      return "每个空格都算作一个格子，而不是格子之间的间隔。";
    case "spacesPart":
      return "每隔一个字符的空格算作格子之间的间隔。";
    case "indented":
      return "每行开头都有的空格按缩进处理。";
    case "padded":
      return `较短的行（如第 ${line} 行）已用空白格子补齐。`;
    case "emptyEdges":
      return "已略去网格四周的空行和空列。";
    case "blankEdge":
      return "边上有一整行或一整列是空白，也算作格子。";
    case "rowNumbers":
      return "第一列按行号处理，已略去。";
    case "headerRow":
      return `第 ${line} 行的表头算作网格的第一行。`;
    case "oneRow":
      return "这个列表没有分行，整体按一行处理。";
    case "guess":
      return `“${found}”按${name}处理。`;
    case "emptyCells":
      return "空单元格按空地处理。";
    case "onesAndZeros":
      return "1 按墙处理，0 按空地处理。";
    case "chess":
      return "这是一个国际象棋局面：只有白方的国王和骑士会走，其余棋子都算作墙。";
    case "loneKing":
      return `“${found}”按国王处理，但它也可能指骑士。`;
    case "firstOnly":
      return `有 ${number} 格标为${name}，只使用从左上角数起的第一个。`;
    case "unused":
      return `标为${name}的格子在这里不起作用，按空地处理。`;
    case "noStart":
      return "网格里没有标出起点。";
    case "pieceUnused":
      return "所选的棋子没有用上：国王和骑士同时出现时是营救问题。";
  }
}
