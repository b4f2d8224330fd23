import type { Finding, Holder, Limit, Remark } from "../../generated/review/engine.js";
import type * as en from "../en/findings.js";
import { grouped } from "../phrase.js";

const LIMITS: Record<Limit, string> = {
  time: "程序到了时间上限仍在运行，已被停止。",
  events: "入队和出队的次数达到上限，程序已被停止。",
  printed: "输出达到上限，程序已被停止。",
};

const HOLDERS: Record<Holder, string> = {
  queue: "状态在队列里等待。",
  layers: "每一层各用一个容器。",
  stack: "程序取出的不是最早加入的状态，所以图中的数字不一定是最少步数。",
  heap: "程序像堆一样按优先级取出状态，而不是按先后。图中的数字是步数，不是代价。",
  bothEnds: "程序像 0-1 BFS 一样从两端入队。图中的数字是步数，不是代价。",
};

const oftenOf = (count: number): string =>
  count > 1 ? `这种情况共出现 ${grouped(count)} 次。` : "";
const pair = ([first, second]: [number, number]): string => `(${first}, ${second})`;

function sentence({ cause, line, nodes, count }: Finding, name: en.Namer): string {
  const [first, second] = nodes.map(name);
  const at = line ? `第 ${line} 行，` : "";
  const often = oftenOf(count);
  const open = `${first}，而这一格可以走，也还没到过。`;
  const missed = `程序取出 ${second} 后，没有加入 ${open}`;
  const refused = line ? `${at}程序挡住了 ${open}` : missed;
  switch (cause.is) {
    case "crash":
      return `${at}程序${first ? `在处理 ${first} 时` : ""}出错：${cause.message}`;
    case "endless":
      return LIMITS[cause.limit];
    case "notOldest":
      return `${at}程序取出了距起点 ${grouped(cause.taken)} 步的 ${first}，而距起点 ${grouped(cause.waiting)} 步的 ${second} 还在等待。${often}`;
    case "requeued":
      return `${at}程序加入了已经加入过的 ${first}。整次搜索中，这个状态入队 ${grouped(cause.times)} 次；全部入队共 ${grouped(cause.adds)} 次，而 BFS 只需 ${grouped(cause.needed)} 次。`;
    case "offBoard":
      return `${at}程序加入了 ${first}，它不在棋盘上。${often}`;
    case "intoWall":
      return `${at}程序加入了 ${first}，它是墙（“${cause.symbol}”）。${often}`;
    case "break":
      return `${at}\`break\` 跳过了 ${open}${often}`;
    case "bounds":
      return `${at}一个判断挡住了 ${open}${often}`;
    case "move":
      return `${missed}它从未走过 ${pair(cause.step)} 这一步。`;
    case "oneAdd":
      return `${missed}它每取出一格，最多只加入一个相邻格。`;
    case "symbol":
      return `${at}程序挡住了与 ${second} 相邻的 ${first}。它从未走到过“${cause.symbol}”。`;
    case "earlier":
      return `${refused}只有之前的搜索到过那里。${often}`;
    case "missed":
      return refused + often;
    case "sharedRows":
      return `${line ? `第 ${line} 行创建的` : ""}表格的各行是同一个列表，改动一行就会改动所有行。`;
    case "answer": {
      const counted = cause.counts === "takes" ? "出队" : "入队";
      const match = cause.counts ? `这个数与它的${counted}次数差不多。` : "";
      return `搜索用 ${grouped(cause.moves)} 步到达 ${first}，程序却输出了 ${cause.printed}。${match}`;
    }
  }
}

function remark(remark: Remark, name: en.Namer): string {
  switch (remark.kind) {
    case "holder":
      return HOLDERS[remark.holder];
    case "repeats":
      return `程序第二次加入了 ${name(remark.node)}。${remark.count > 1 ? `重复的入队共有 ${grouped(remark.count)} 次。` : "其他状态没有重复。"}`;
    case "refused":
      return `程序跳过了看起来可以走的相邻格 ${name(remark.node)}。${oftenOf(remark.count)}它可能另有规则。`;
    case "neverMoves":
      return `程序从未走过 ${pair(remark.step)} 这一步。`;
    case "leftWaiting":
      return `搜索没到目标就结束了，还有 ${grouped(remark.count)} 个状态在等待。`;
    case "printed":
      return `搜索用 ${grouped(remark.moves)} 步到达目标，程序输出了 ${remark.printed}。`;
  }
}

export const findings: typeof en.findings = { sentence, remark };
