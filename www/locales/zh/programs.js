// The code beside the picture, and finding a program's bug.

export const programs = {
  "code.language": "编程语言",
  "code.queue": "高塔队列：",
  "code.queue-empty": "空",
  "code.queue-length": "… 共 {count} 个",
  "code.outside-contest": "这个棋盘超出了比赛的限制，程序可能需要更大的数组。",
  "code.other-route": "这条路线没有对应的程序。比赛解法有程序，它一直走到终局。",
  "code.other-route-way": "观看比赛解法",
  "code.too-large": "程序执行的是比赛解法，而这个棋盘的比赛解法太长，无法显示。",
  "code.too-large-way": "用样例观看",
  "code.other-plan":
    "这个方案没有对应的程序。对角线方案有程序：完整的正方形网格，从图片 1 出发，遵守 SGU 的限制。",
  "code.other-plan-way": "观看该方案",
};
