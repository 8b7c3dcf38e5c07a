// The statements of the two contest tasks.

export const task = {
  "task.button": "题目",
  "task.title": "{name}：题目",
  "task.input": "输入格式",
  "task.output": "输出格式",
  "task.limits": "数据范围",
  "task.sample-input": "样例输入",
  "task.sample-output": "样例输出",
  "task.watch": "播放样例",
  "task.check": "检查你的程序",

  "jumps.statement":
    "一排格子向两端无限延伸，上面放着一些棋子。一个格子可以放多枚。\n[blue:向右跳]：从两个相邻的格子各拿走一枚，在它们右边的下一格放一枚：3, 4 → 5。[orange:向左跳]正好相反：5 → 3, 4。\n没有两枚棋子同格或相邻时，就是终局。请写一个程序，求出一个能通过跳跃到达的终局。",
  "jumps.input":
    "SKO.IN 的第一行是有棋子的格子数。接下来从左到右，每行给出一个格子的编号和它上面的棋子数。",
  "jumps.output": "向 SKO.OUT 写一行：终局时有棋子的各个格子的编号，从左到右排列。",
  "jumps.limits":
    "至多 10,000 个格子有棋子，每格至多 10⁸ 枚。第一个格子的编号是 0，编号最大为 10,000。",
  "jumps.source":
    "来源：第 4 届波兰信息学奥林匹克（1997）“Skok w bok”，作者 Bogdan S. Chlebus。另见 Szkopuł sko、Baekjoon 8085、洛谷 P5940。",

  "trick.statement":
    "网格里有 N × N 张图片，从 1 开始逐行编号。观众把手指放在 1 号图片上。\n每一轮，魔术师报出一个数 K。手指暗中恰好移动 K 步，每步移到一张有公共边且还在的图片上。然后魔术师至少拿走一张图片：不能是手指所在的那张，也不能让手指在下一轮无路可走。\n最后只剩一张图片，手指就在上面。请写一个程序，给出一个无论手指怎么走都能成功的方案。",
  "trick.input": "一个整数 N。",
  "trick.output":
    "每轮输出一行：先写 K，再写这一轮拿走的图片。K 不能重复。任何可行的方案都算正确。",
  "trick.limits": "N 在 2 到 100 之间。SGU 允许 K 取 N 到 299；NEERC 允许 K 取 2N 到 10,000。",
  "trick.source": "来源：SGU 109“Magic of David Copperfield II”，以及 NEERC 1997（POJ 1710）。",
};
