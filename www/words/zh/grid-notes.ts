import type { GridQuestion, NoteValues, Role } from "../../generated/engine.js";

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

/** An answer's label is a note too. */
export function sayNote(note: NoteValues): string {
  switch (note.code) {
    case "leftOut":
      return `已略去第 ${note.line} 行：“${note.found}”。`;
    case "restLeftOut":
      return `已略去第 ${note.line} 行的其余部分：“${note.found}”。`;
    case "linesLeftOut":
      return `已略去第 ${note.first} 到 ${note.last} 行。`;
    case "labels":
      return "已略去各行的行号。";
    case "blanksLeftOut":
      return "已略去格子周围或格子之间的空白。";
    case "blanksAreSquares":
      return "空白算作格子，较短的行也用空白补齐。";
    case "lines":
      return `网格取自第 ${note.first} 到 ${note.last} 行。`;
    case "size":
      return `行数×列数按 ${note.rows}×${note.columns} 处理。`;
    case "guess":
      return `“${note.symbol}”按${ROLES[note.role]}处理。`;
    case "binary":
      return `${note.wall} 按墙处理，${note.open} 按空地处理。`;
    case "ends":
      return `起点和终点是这两对数（${note.transposed ? "列，行" : "行，列"}），从 ${note.origin} 数起。`;
    case "chess":
      return "这是一个国际象棋局面：除白方的国王和骑士外，其余棋子都算作墙。";
    case "loneKing":
      return `“${note.symbol}”按国王处理，但它也可能指骑士。`;
    case "firstOnly":
      return `有 ${note.count} 格标为${ROLES[note.role]}，只使用从左上角数起的第一个。`;
    case "unused":
      return `标为${ROLES[note.role]}的格子在这里不起作用，按空地处理。`;
    case "noStart":
      return "网格里没有标出起点。";
    case "pieceUnused":
      return "所选的棋子没有用上：国王和骑士同时出现时是营救问题。";
    case "counts":
      return `图的大小取自第 ${note.line} 行：“${note.found}”。`;
    case "noCounts":
      return `第 ${note.line} 行按一条边处理，因为作为图的大小，它与其余各行不符。`;
    case "header":
      return `第 ${note.line} 行按表头处理：“${note.found}”。`;
    case "otherColumns":
      return "已略去端点和权重之外的各列。";
    case "byIndex":
      return `每个列表按一个节点的邻居处理，节点从 ${note.origin} 数起。`;
    case "unitWeights":
      return "没写权重的边，代价按 1 计。";
    case "styling":
      return "已略去样式、说明文字和其他属性。";
    case "nodeLabels":
      return "节点的标签不能作为互不相同的名字，已略去。";
  }
}

export function sayQuestion(question: GridQuestion): string {
  const named = `第 ${question.line} 行：`;
  switch (question.code) {
    case "lines":
      return `${named}哪几行是网格？`;
    case "size":
      return `${named}网格有声明的那么大吗？`;
    case "spaces":
      return `${named}每个空格都是一个格子吗？`;
    case "symbol":
      return `${named}“${question.symbol}”表示什么？`;
    case "ends":
      return `${named}这两对数是起点和终点吗？`;
  }
}
