import type * as en from "../en/examples.js";

export const examples: typeof en.examples = {
  octagon: {
    title: "骑士的八边形",
    caption: "{1 骑士}有八个跳跃方向，所以离起点一远，波前就成了八条直边。",
  },
  maze: {
    title: "迷宫：每条岔路同时走",
    caption: "每到岔路口，波都同时进入所有分支，所以从来不必猜。",
  },
  "two-ends": {
    title: "两头搜索更省力",
    caption: "两个小波在半路相遇，访问的格子只有一个大波的一半左右。",
  },
  fire: {
    title: "跑赢火势",
    caption: "两个搜索在赛跑。{0 逃生者}只能走{1 火}还没到的格子。把火拖近一些，直到无路可逃。",
  },
  million: {
    title: "一百万格",
    caption: "拖动棋子，整个搜索会随之重新运行。",
  },
  "many-starts": {
    title: "多个起点，一次搜索",
    caption: "五个起点同在第 0 层。搜索一次，就得到每一格到最近起点的距离。",
  },
  "depth-first": {
    title: "BFS 走直路，DFS 绕远路",
    caption: "两者都能到达旗子，但只有一层一层搜索的那个才能保证路线最短。",
  },
  mud: {
    title: "BFS 蹚泥，Dijkstra 绕行",
    caption: "BFS 只数步数，所以径直穿过泥地；Dijkstra 计算的是代价。",
  },
  "a-star": {
    title: "Dijkstra 四散，A* 有方向",
    caption: "两者都找到代价最小的路线。有了对剩余步数的估计，A* 省下了大半个棋盘。",
  },
  tree: {
    title: "把棋盘提成一棵树",
    caption: "每一格都挂在最先到达它的那一格下面，每一层就是一行。其余的走法画得很淡。",
  },
  ladder: {
    title: "单词阶梯：从黄昏到黎明",
    caption:
      "只差一个字母的单词互为邻居。不用棋盘，搜索也能在这些词里找到从 dusk（黄昏）到 dawn（黎明）的最短阶梯。",
  },
  fares: {
    title: "转机最少，还是票价最低",
    caption: "从里斯本飞往雅典，票价是虚构的。BFS 只飞两段；Dijkstra 飞四段，花的钱却不到一半。",
  },
  routes: {
    title: "数一数最短路线",
    caption: "到一格的最短路线条数，等于上一层里能到它的各格的条数之和。在这里，这正是杨辉三角。",
  },
  "no-way-back": {
    title: "不能回头的走法",
    caption: "这三种走法都不能原路返回，所以从终点出发的搜索必须逆着它们走。",
  },
  horse: {
    title: "蹩马腿",
    caption: "骑士一跳就到。中国象棋的马却会被紧挨着它的墙蹩住马腿。",
  },
  parity: {
    title: "骑士的波是棋盘格",
    caption:
      "这里只显示双方恰在此刻能到的格子。{1 骑士}的格子全是同一种颜色，再走一步又全换成另一种。",
  },
  far: {
    title: "相距一千万",
    caption: "两段笔直的跳跃就走完了几乎全程，最后的搜索依然很小。",
  },
};
