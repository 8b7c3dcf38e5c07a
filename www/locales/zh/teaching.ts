// The plans for 20 minutes with a class. Each is an ordinary lesson's text.

export const teaching = {
  "teaching.jumps": `跳跃：20 分钟教案

#jumps?mode=play&board=0:2&game=L-2,R-1&move=0
相邻的两枚可以向右跳，合成一枚；一枚可以向左跳，变成两枚。怎样跳才能到达终局，让棋子既不同格也不相邻？
= 先让一枚向左跳，再合并两枚。棋子最后停在 −2 和 1。

#jumps?mode=learn&step=routes

#jumps?mode=learn&step=fibonacci

#jumps?mode=learn&step=golden

#jumps?mode=learn&step=impossible

#jumps?mode=learn&step=lighter

#jumps?mode=learn&step=unique

#jumps?preset=tower&by=run&show=map
跳三次，就能把 0 上的三枚变成 −2 和 2 上各一枚。这座塔有 10⁸ 枚棋子。程序怎样才能不必一次一次地跳？
= 把塔高除以 3，让所有的“三枚”一起走。再用同样的办法处理新出现的塔。

#jumps?preset=largest&speed=30000
用这个方法，比赛中最大的棋盘要跳三万亿次。换一条路线，终局会不同吗？
= 不会。总重始终不变，而这个重量的终局只有一个。

#jumps?mode=play&board=1:3,2:1,4:2
作业：用尽量少的步数把这个棋盘跳到终局。
= 终局是 −1, 2, 6，要跳 5 次：1 → −1, 0；0, 1 → 2；1, 2 → 3；3, 4 → 5；4, 5 → 6。
`,
  "teaching.trick": `网格魔术：20 分钟教案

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

#trick?mode=play&role=magician&n=4
作业：你来当魔术师，用三轮拿到只剩一张图片。
= 一种方案：K = 4，拿走 4, 12, 13, 15, 16；K = 5，拿走 1, 3, 8, 9, 11, 14；K = 7，拿走 2, 5, 7, 10。
`,
};
