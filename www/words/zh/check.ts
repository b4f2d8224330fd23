import type * as en from "../en/check.js";

export const check: typeof en.check = {
  grid: "网格",
  gridLabel: "你的网格",
  gridHint: "把程序所用的网格粘贴或拖放到这里。",
  testGrid: "能暴露错误的网格",
  start: (axes) => `起点（${axes}）`,
  table: "你的距离表",
  tableLabel: "你的表格",
  tableHint: "把表格粘贴或拖放到这里。从最上面一行写起，没到过的格子写 -1。",
  rerun: "。请用这个网格重新运行程序，或者贴上它当时用的网格。",
  printHint: "让程序搜完整个网格，再输出每一格的距离：",
  printers: { list: "Python 列表", dict: "Python 字典", cpp: "C++" },
  copyShort: (language) => `复制 ${language}`,
  copyLine: (language) => `复制 ${language}：输出表格的语句`,
  copyLink: "复制链接",
  limit: "表格看不出是哪一行代码错了。",
  runIt: "运行程序本身",
  tooLong: "这段文本超过了 2.4 MB，比任何能检查的网格或表格都大，没有替换任何内容。",
};
