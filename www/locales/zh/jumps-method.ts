// The chapter of the lesson on Jumps that teaches the method.

export const jumpsMethod = {
  "jumps.chapter.method": "解题方法",
  "jumps.split.title": "两条捷径",
  "jumps.split.question":
    "现在来设计一个能把任何棋盘跳到终局的程序。对付拥挤的格子，它需要捷径。请把 0 上的两枚跳到 −2 和 1，再把 5 上的三枚变成 3 和 7 上各一枚。",
  "jumps.split.closer": "这一跳有用。再跳 {left} 次就能填满绿色轮廓。",
  "jumps.split.detour": "这一跳离绿色轮廓更远了，现在还要跳 {left} 次。可以撤销它。",
  "jumps.split.hint": "向右跳需要两枚相邻的棋子。先让一摞中的一枚向左跳，就有邻居了。",
  "jumps.split.right": "两摞棋子都分开了。两枚只需跳两次，三枚只需跳三次。",
  "jumps.split.why-left": "先看 0 上的一对。[orange:一枚向左跳]，留下的那枚就在 −1 上有了邻居。",
  "jumps.split.why-split":
    "[blue:相邻的两枚向右跳]到 1。这两跳合称“拆开”：一对棋子，一枚向左两格，一枚向右一格。",
  "jumps.split.why-again":
    "5 上有三枚，先做一次“拆开”。第三枚还在 5 上，而且[blue:在 6 上有了邻居]。",
  "jumps.split.why-three":
    "[blue:再向右跳一次]，5 上的三枚就变成了 3 和 7 上各一枚。这条捷径叫“拆三”。单独的一次向右跳叫“合并”。",
  "jumps.towers.title": "削低高塔",
  "jumps.towers.question":
    "“拆三”把 0 上的三枚变成 −2 和 2 上各一枚。对这座 {pieces} 枚的高塔反复“拆三”，直到不能再拆。有多少枚落到 2 上？",
  "jumps.towers.hint": "用 {pieces} 除以 3，余数不算。",
  "jumps.towers.right": "这座塔能分出 {landed} 组三枚，所以 2 和 −2 上各落下 {landed} 枚。",
  "jumps.towers.wrong": "每一组三枚送一枚到格子 2。{pieces} 枚能分出几个整组？",
  "jumps.towers.why-divide":
    "有三枚或更多棋子的格子叫作塔。程序记下每一格的棋子数，做一次除法就能削低一座塔：100 除以 3 得 33，余下的 1 枚留在 0 上。",
  "jumps.towers.why-queue":
    "塔排成一个队列，开始时从左到右排，每次削低队首的那座。一格增加到三枚或更多，就排到队尾；已经在排队的塔位置不变。这里的队列是 −2、2，所以 −2 先向 −4 和 0 各送出 11 枚。蓝色箭头是“拆三”的最后一跳。",
  "jumps.towers.why-stops":
    "接着轮到 2 上的塔。“拆三”就是一次“拆开”加一次“合并”，而我们已经知道它们不能永远进行下去。所以队列最后一定会变空。",
  "jumps.towers.why-map":
    "在这张图里，每一行是某一时刻的棋盘，最上面是开始。颜色越浓，棋子越多。到“整理”那条线时，队列空了，每格最多只有两枚。",
  "jumps.sweep.title": "整理",
  "jumps.sweep.question":
    "塔已经没有了，现在来整理。一个方框从右往左走，依次尝试“合并”“拆三”“拆开”。只有方框左边一格是空的，才能用“拆开”。在框住的这一格，该用哪条规则？",
  "jumps.sweep.on-paper":
    "高塔已经削低。现在方框从右往左走，在每一格依次尝试“合并”（0,\u00a01\u00a0→\u00a02）、“拆三”（0,\u00a00,\u00a00\u00a0→\u00a0−2,\u00a02）和“拆开”（0,\u00a00\u00a0→\u00a0−2,\u00a01，左边一格必须是空的）。每用一条规则，方框就回到最右边的新棋子。它会用哪些规则？棋子最后停在哪里？",
  "jumps.sweep.rules": "三条规则",
  "jumps.sweep.merge": "合并 {trade}",
  "jumps.sweep.three": "拆三 {trade}",
  "jumps.sweep.split": "拆开 {trade}",
  "jumps.sweep.start": "方框在 {square} 上。它的右边没有规则可用。",
  "jumps.sweep.back": "对。方框向右移到 {back} 上的新棋子，这里正好有规则可用。",
  "jumps.sweep.back-and-on": "对。方框回到 {back} 上的新棋子，再往左走，到 {square} 才有规则可用。",
  "jumps.sweep.waits": "它跳过了 {pair} 上的一对，因为“拆开”要求左边一格是空的。",
  "jumps.sweep.no-merge": "“合并”需要 {right} 上有邻居，可那一格是空的。",
  "jumps.sweep.no-three": "“拆三”需要三枚棋子，可 {square} 上只有两枚。",
  "jumps.sweep.first-merge": "最先尝试的是“合并”，而 {square} 和 {right} 上都有棋子，正好能用。",
  "jumps.sweep.first-three": "“拆三”排在“拆开”前面，而 {square} 上的棋子够用。",
  "jumps.sweep.hint": "方框右边一格有棋子吗？有就“合并”。没有，就数数框里有几枚。",
  "jumps.sweep.right":
    "“拆开”“拆三”，再“合并”三次，棋子停在 {squares}。哪里都没有规则可用了，这就是终局。",
  "jumps.sweep.bad-link": "这不是该方法在这里所用的规则。",
  "jumps.sweep.why-tidy":
    "先把方框放在最右边的棋子上。按顺序尝试：和右边一格“合并”、“拆三”、“拆开”。哪条先能用，就用它一次。都不能用，就向左移一格。",
  "jumps.sweep.why-back":
    "每用一条规则，方框就移到这条规则放下的最右一枚。这里 4 上的“拆开”在 2 上堆出了新的塔，接着 2 上的“拆三”在 4 上放了一枚，所以方框在 4。",
  "jumps.sweep.why-wait":
    "左边一格是空的才能“拆开”。1 上的一对先等着，因为 0 上的“合并”会用掉其中一枚。",
  "jumps.sweep.why-right":
    "只有没有规则可用时，方框才向左移。每用一条规则，它就向右移到变动过的最右一格，把变动过的格子重新查一遍。这里它先到 2，没有规则可用，再走到 1。所以方框的右边永远没有规则可用。",
  "jumps.sweep.why-final":
    "这些规则都由合并和拆开组成，所以总会用完，方框最终走过最左边的棋子。这时哪里都没有规则可用。没有棋子相邻，否则就能“合并”。于是每枚棋子的左边都是空格，同格的两枚一定能“拆开”，所以也没有棋子同格。这就是终局。",
  "jumps.cost.title": "这个方法为什么快",
  "jumps.cost.question":
    "比赛的最大数据有一万亿枚棋子：10,000 个格子，每格一亿枚。把队列过一遍，就是让正在排队的每座塔都轮到一次。猜一猜：过多少遍，队列才会变空？",
  "jumps.cost.about": "大约 {guess} 遍",
  "jumps.cost.right": "只要 {passes} 遍。来看看为什么。",
  "jumps.cost.chart": "每过一遍，棋盘上还剩多少棋子",
  "jumps.cost.scale": "一千, 一百万, 十亿, 一万亿",
  "jumps.cost.passes": "遍数",
  "jumps.cost.after": "{pass} 遍之后：{pieces}",
  "jumps.cost.why-third":
    "把每一格的棋子三枚分成一组。每格最多剩下两枚，约 10,000 个格子一共最多剩下 20,000 枚。把棋子总数减去 20,000，得到的数叫作超出量。分进组里的棋子不少于这个数，而每一组都会从 3 枚变成 2 枚。所以[blue:过一遍]，超出量至少减少三分之一。",
  "jumps.cost.why-again":
    "图中的灰线标出一万亿、十亿、一百万和一千枚。这组数据每遍去掉大约一半的棋子，因为许多棋子落到还在排队的塔上，又参加了一次“拆三”。[blue:{later} 遍之后]，一万亿枚只剩下约十亿枚。",
  "jumps.cost.why-few":
    "超出量起初不到一万亿，连续 46 次减少三分之一，就不到 10,000 了，这时最多还剩 30,000 枚。此后每削一次塔，至少又少一枚。每过一遍，约 10,000 个格子每格最多削一次。所以最多削塔约 46 × 10,000 + 30,000 次，也就是五十万次。这组数据过 [blue:{passes} 遍]，队列就空了。",
  "jumps.cost.why-tidy":
    "整理也很快。每次“合并”或“拆三”都少一枚，所以次数比棋子数少。有些“拆开”后面紧接着一次“合并”，它们不会比“合并”多。其余的“拆开”之后，这一格和它左边一格都是空的，下一条规则至少在左边两格处。这种“拆开”也不多：方框要走过的格子只有约 10,000 个，别的规则每让它右移一次，也只多出一两格。[blue:这 {left} 枚]一共只用了 {rules} 次规则。",
  "jumps.cost.why-queue":
    "顺序很重要。[blue:用队列一共削塔 {towers} 次]。假如总是先削最新的塔（程序员把这叫作栈），同样的格子就会被一削再削。页面正在数这些工作量，数到最后会是队列的几百倍，在比赛中会超时。要是一跳一跳地做，还要慢得多。",
  "jumps.cost.why-program":
    "现在来写程序。先读入有棋子的格子有几个，再每行读入一个格子的编号和棋子数。用 64 位整数的数组记下 −100 到 10,100 号格就足够了：比赛的答案都在 −40 到 10,040 之间。削低高塔，整理，再从左到右输出有棋子的格子。对这个棋盘，应输出 {answer}。",
  "jumps.shortest.title": "最短路线",
  "jumps.shortest.question":
    "这个方法总能到达终局，但不保证路线最短。这个棋盘只需要跳 {par} 次。你能找到吗？",
  "jumps.shortest.hint": "“合并”“拆三”“拆开”中，用一条就够了。把它包含的跳跃一次一次做出来。",
  "jumps.shortest.on-track": "你还在最短路线上，再跳 {left} 次就到。",
  "jumps.shortest.detour": "这一跳离终局更远了，这样走最少也要 {moves} 步。撤销它，换一种试试。",
  "jumps.shortest.closer": "这一跳有用，还剩 {left} 步。不过之前绕了路，一共要 {moves} 步。",
  "jumps.shortest.late": "用 {moves} 步到了终局，其中有几跳互相抵消了。撤销回去，试试 {par} 步。",
  "jumps.shortest.right": "跳三次，棋子停在 −2、0 和 2。没有更短的路线了。",
  "jumps.shortest.why-left":
    "每条路线都停在 −2、0 和 2。看一条路线用到的最左一格。如果是 −3，那里的棋子来自[orange:从 −1 向左的一跳]，而且只能靠跳回去才能去掉。这两跳互相抵消，所以最短路线不会到 −2 的左边。",
  "jumps.shortest.why-first":
    "−2 上必须多出一枚。不往更左边跳的话，只有[orange:从 0 跳到 −2 和 −1] 能做到，所以每条最短路线都有这一跳。",
  "jumps.shortest.why-second":
    "−1 最后必须是空的。要拿走这枚棋子，又不抵消第一跳，只能用 [blue:−1,\u00a00\u00a0→\u00a01]。",
  "jumps.shortest.why-third":
    "0 上还多一枚，所以还需要 [blue:0,\u00a01\u00a0→\u00a02]。所以任何路线都至少要跳三次。",
  "jumps.shortest.why-any":
    "对任何棋盘，这样从左往右数，都能得到一个下限：任何路线都不会更短。而且总有一条路线恰好这么短。这一点这里不证明，证明见手册的“Mathematics”一章。",
};
