// The plans for 20 minutes with a class. Each is an ordinary lesson's text.

export const teaching = {
  "teaching.jumps": `跳跃：20 分钟教案

#jumps?mode=play&board=0:2&game=L-2,R-1&move=0
怎样跳，才能让棋子既不同格也不相邻？
= 要先向左跳，才能向右跳。它们最后停在 −2 和 1。

#jumps?mode=learn&step=routes

#jumps?mode=learn&step=weights

#jumps?mode=learn&step=golden

#jumps?strategy=shortest&show=bars
每根长条的长度就是一枚棋子的重量。跳一次，总长度会怎样？
= 不变：要么两根合成一根，要么一根断成两根。总重量是不变量。

#jumps?mode=learn&step=lighter

#jumps?mode=learn&step=unique

#jumps?mode=learn&step=impossible

#jumps?preset=tower&by=run&show=code
一座 10⁸ 枚棋子的高塔。这个程序靠哪一行才不必一次一次地跳？
= 把塔高除以 3 的那一行。这样就能把一连串相同的跳跃一步做完。

#jumps?preset=largest&speed=30000
比赛中最大的局面要跳三万亿次。换一种顺序，结果会不同吗？
= 不会。总重量始终不变，而这个重量的终局只有一个。

#jumps?mode=play&board=1:3,2:1,4:2
作业：用尽量少的步数把这个局面走成终局。
= 终局是 −1, 2, 6，要跳 5 次：1 → −1, 0；0, 1 → 2；1, 2 → 3；3, 4 → 5；4, 5 → 6。
`,
  "teaching.trick": `方格魔术：20 分钟教案

#trick?mode=play&role=room&n=4
你的手指暗中移动。魔术师不看，能知道它最后停在哪里吗？
= 能：所有手指都停在同一张图片上。接下来就看看这是为什么。

#trick?mode=learn&step=marks

#trick?n=4&show=invariant
手指从浅色出发。走 4 步后，哪种颜色的图片可以拿走？再走 5 步呢？
= 先是深色，再是浅色。总步数是奇是偶，决定了手指在哪种颜色上。

#trick?mode=play&role=magician&n=3&show=chessboard
你来当魔术师：本轮走完 K 步后，你会拿走哪些图片？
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
= 一种方案：K = 4，拿走 4, 12, 13, 15, 16；K = 5，拿走 1, 3, 8, 9, 11, 14；K = 7，拿走 2, 5, 7, 10。
`,
};
