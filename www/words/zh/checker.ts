import type { CheckerWords } from "../en/checker.js";
import { check } from "./check.js";
import { findings } from "./findings.js";
import { judge } from "./judge.js";
import { run } from "./run.js";
import { site } from "./site.js";

export const checker: CheckerWords = {
  ...site,
  run,
  findings,
  check,
  judge,
  modesTitle: "你手头有什么",
  modes: {
    python: { tab: "Python", intro: "粘贴你的程序和输入，按“运行”，看你自己的搜索。" },
    log: { tab: "C++、Java、JS", intro: "在程序里加两行，把输出粘贴过来，看你自己的搜索。" },
    table: { tab: "距离表", intro: "粘贴程序输出的距离，看它和正确的距离哪里不同。" },
    judge: {
      tab: "评测输入",
      intro: "粘贴题目的输入，得到准确的输出。再加上你的输出，看哪里不同。",
    },
  },
  open: "打开…",
  examplesTitle: "示例",
  draftsTitle: "你以前的内容",
  notKept: {
    long: "超过 1 MB 的文本不会保留到下次访问。",
    all: "这个浏览器不会把你的内容保留到下次访问。",
  },
};
