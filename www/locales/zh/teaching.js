// The plans for 20 minutes with a class. Each is an ordinary lesson's text.

export const teaching = {
  "teaching.jumps": `跳跃：20 分钟教案

#jumps?mode=play&board=0:2
大家来说怎么跳，直到没有两枚棋子同格或相邻。
= 要先向左跳，才能向右跳。它们最后停在 −2 和 1。

#jumps?mode=learn&step=routes

#jumps?mode=learn&step=weights

#jumps?mode=learn&step=golden

#jumps?strategy=shortest&show=bars
每根长条的长度就是一枚棋子的重量。跳一次，总长度会怎样？
= 不变：要么两根合成一根，要么一根断成两根。总重量是不变量。

#jumps?mode=learn&step=lighter

#jumps?mode=learn&step=unique

#jumps?preset=tower&by=run&show=code
一座 10⁸ 枚棋子的高塔。程序怎样才能不必一次一次地跳？
= 把一连串相同的跳跃一步做完。

#jumps?preset=largest&speed=30000
比赛中最大的局面要跳三万亿次。换一种顺序，结果会不同吗？
= 不会。总重量始终不变，而这个重量的终局只有一个。

#jumps?mode=play&board=0:5,3:3
作业：用尽量少的步数把这个局面走成终局。
`,
  "teaching.trick": `方格魔术：20 分钟教案

#trick?mode=play&role=room&n=4
= 所有手指都停在同一张图片上。魔术师是怎么知道的？

#trick?mode=learn&step=marks

#trick?n=4&show=invariant
每当圆圈散开之后：哪些图片可以拿走？
= 只能拿走没有圆圈的。总步数是奇是偶，决定了圆圈落在哪种颜色上。

#trick?mode=play&role=magician&n=3&show=chessboard
谁来当魔术师？请选定步数 K 和要拿走的图片。
= 只拿走手指到不了的图片，还要给手指留下可走的路。

#trick?mode=learn&step=greedy

#trick?mode=learn&step=running-out

#trick?mode=learn&step=far

#trick?n=9&strategy=fewest&fingers=30&speed=2
三十根手指随意走动。它们最后会停在哪里？
= 8 轮之后全在正中间：到中心的每一种距离各用一轮。

#trick?mode=learn&step=parity

#trick?mode=play&role=magician&n=4
作业：用三轮抓住所有手指。
`,
};
