// The map of a whole solution of Jumps.

export const map = {
  "panel.map": "全图",
  "map.key": "时间自上而下；越深表示越高",
  "map.by-hand.first": "1 削低高塔",
  "map.by-hand.second": "2 整理",
  "map.shortest.first": "1 向左跳",
  "map.shortest.second": "2 向右跳",
  "map.description":
    "棋盘下方是整个过程的全图，每个格子占一列。时间自上而下，颜色越深，棋子越多。全程共 {moves} 步，框出的一行是第 {move} 步。",
  "map.phase": "第 {first} 步到第 {last} 步是“{name}”阶段。",
};
