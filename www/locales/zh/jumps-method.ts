// The chapter of the lesson on Jumps that teaches the method.

export const jumpsMethod = {
  "jumps.chapter.method": "方法",
  "jumps.towers.title": "高塔",
  "jumps.towers.question":
    "0 上的三枚可以变成 −2 和 2 上各一枚。如果所有的“三枚”一起走，这 {pieces} 枚中有多少枚落到格子 2？",
  "jumps.towers.right":
    "左右各 {landed} 枚。照这样做，10⁸ 枚的塔要跳 {moves} 次，程序却只需 {runs} 步。",
  "jumps.towers.wrong": "每凑满三枚，就有一枚到格子 2。{pieces} 里有几个 3？",
  "jumps.shortest.title": "最短解",
  "jumps.shortest.question": "请只用 {par} 步到达终局。",
  "jumps.shortest.on-track": "仍在最短路线上，还剩 {left} 步。",
  "jumps.shortest.detour": "这一跳离终局更远了：这样走最少也要 {moves} 步。撤销它，换一种试试。",
  "jumps.shortest.closer": "这一跳有用：还剩 {left} 步。因为之前绕了路，一共要 {moves} 步。",
  "jumps.shortest.late": "用 {moves} 步到了终局，其中有几步互相抵消了。撤销回去，试试 {par} 步。",
  "jumps.shortest.right": "不可能更短了：起点和终局决定了哪些跳跃必不可少，而这条路线一步也不多。",
};
