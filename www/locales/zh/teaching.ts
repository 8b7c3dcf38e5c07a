// The plans for 20 minutes with a class. Each is an ordinary lesson's text.

export const teaching = {
  "teaching.jumps": `跳跃：20 分钟教案

#slide
今天的题目来自一次信息学奥赛。棋子放在一条两端无限长的格子带上，可以跳跃。
棋子既不同格也不相邻的棋盘叫作终局。请写一个程序，找出跳跃能到达的终局。棋子最多有一万亿枚。

#jumps?mode=play&board=0:2&game=L-2,R-1&move=0
相邻的两枚可以向右跳，合成一枚；一枚可以向左跳，变成两枚。怎样跳才能到达终局，让棋子既不同格也不相邻？
= 先让一枚向左跳，再合并两枚。棋子最后停在 −2 和 1。

#jumps?mode=learn&step=routes

#jumps?mode=learn&step=fibonacci

#jumps?mode=learn&step=golden

#jumps?mode=learn&step=impossible

#jumps?mode=learn&step=lighter

#jumps?mode=learn&step=unique

#jumps?mode=learn&step=cost
程序使用“拆三”：0 上的三枚变成 −2 和 2 上各一枚。做一次除法，就能对一整座棋子塔用完这条规则。塔排成队列，正在等候的每座塔都轮到一次，叫作一遍。猜一猜：一万亿枚棋子需要多少遍？

#jumps?mode=check
作业：写出程序，并检查它对这个棋盘给出的答案。格子 0 上有 5 枚，格子 3 上有 3 枚。需要的内容都在“学习”的“解题方法”一章里。
= 棋子停在 −4, −1, 1, 3, 5。
`,
  "teaching.trick": `网格魔术：20 分钟教案

#slide
今天的题目来自一次编程比赛。你的手指在 N × N 的图片网格上暗中移动。每一轮，魔术师先说出步数，再拿走一些图片，却从不拿走你指着的那张。
请写一个程序，对不超过 100 的任何 N 给出方案，使最后只剩下你指着的图片。

#trick?mode=play&role=room&n=4
你的手指暗中移动。魔术师不看，能知道它最后停在哪里吗？
= 能：所有手指都停在同一张图片上。接下来就看看这是为什么。

#trick?mode=learn&step=marks

#trick?mode=learn&step=odd

#trick?mode=learn&step=parity

#trick?mode=learn&step=peel

#trick?mode=learn&step=greedy

#trick?n=9&strategy=fewest&fingers=30&speed=2
这位魔术师从 9 × 9 网格的四个角同时往里剥。三十根手指随意走动，它们最后会停在哪里？
= 全都停在正中间。角落离那里 8 步，每轮剥掉一层，所以需要 8 轮。

#trick?mode=check&n=4
作业：写出程序，并检查它对 N = 4 给出的方案。需要的内容都在“学习”的“比赛题”一章里。
= 一种方案：K = 4，拿走 12, 15, 16；K = 5，拿走 8, 11, 14；K = 7，拿走 4, 7, 10, 13；K = 9，拿走 3, 6, 9；K = 11，拿走 2, 5。
`,
};
