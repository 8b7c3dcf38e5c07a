// The chapter of the lesson on Jumps that teaches the method.

export const jumpsMethod = {
  "jumps.chapter.method": "解题方法",
  "jumps.split.title": "两条捷径",
  "jumps.split.question":
    "现在来设计一个能把任何棋盘跳到终局的程序。对付拥挤的格子，它需要捷径。请把 0 上的两枚跳到 −2 和 1，再把 5 上的三枚变成 3 和 7 上各一枚。",
  "jumps.split.closer": "这一跳有用。再跳 {left} 次就能填满绿色轮廓。",
  "jumps.split.detour": "这一跳离绿色轮廓更远了，现在还要跳 {left} 次。可以撤销它。",
  "jumps.split.hint": "向右跳需要两枚相邻的棋子。先让一摞中的一枚向左跳，就有邻居了。",
  "jumps.split.right": "两格都疏散了。两枚棋子只需跳两次，三枚棋子只需跳三次。",
  "jumps.split.why-left": "先看 0 上的一对。[orange:一枚向左跳]，留下的那枚就在 −1 上有了邻居。",
  "jumps.split.why-split":
    "[blue:相邻的两枚向右跳]到 1。这两跳合称“拆对”：一对棋子，一枚向左两格，一枚向右一格。",
  "jumps.split.why-again":
    "5 上有三枚，先做一次“拆对”。第三枚还在 5 上，而且[blue:在 6 上有了邻居]。",
  "jumps.split.why-three":
    "[blue:再向右跳一次]，5 上的三枚就变成了 3 和 7 上各一枚。这条捷径叫“拆三”。单独的一次向右跳叫“合并”。",
  "jumps.towers.title": "削低高塔",
  "jumps.towers.question":
    "“拆三”把 0 上的三枚变成 −2 和 2 上各一枚。对这座 {pieces} 枚的高塔反复“拆三”，直到不能再拆。有多少枚落到 2 上？",
  "jumps.towers.hint": "用 {pieces} 除以 3，余数不算。",
  "jumps.towers.right": "这座塔能分出 {landed} 组三枚，所以 2 和 −2 上各落下 {landed} 枚。",
  "jumps.towers.wrong": "每一组三枚送一枚到格子 2。{pieces} 枚能分出几个整组？",
  "jumps.towers.why-divide": "程序只要做一次除法：100 除以 3 得 33，余 1。余下的那枚留在 0 上。",
  "jumps.towers.why-queue":
    "有三枚或更多棋子的格子叫作塔。削低它，就是尽量多用“拆三”。新出现的塔排队等候。下一个是 −2 上的塔，它向两边各送出 11 枚。",
  "jumps.towers.why-map":
    "在这张图里，每一行是某一时刻的棋盘，最上面是开始。颜色越深，棋子越多。到“整理”那条线时，每格最多只有两枚。",
  "jumps.towers.why-quick":
    "一座塔只把三分之一的棋子送到每一边，所以塔矮得很快。一亿枚棋子用这个方法要跳 {moves} 次。但这些跳跃只分成 {runs} 组，每组都是同一种跳法，程序一次就能算完一组。",
  "jumps.sweep.title": "整理",
  "jumps.sweep.question":
    "整理时，黑色方框从右往左走，依次尝试“合并”“拆三”“拆对”。只有方框左边一格是空的，才能用“拆对”。在框住的这一格，该用哪条规则？",
  "jumps.sweep.on-paper":
    "高塔已经削低。现在方框从右往左走，在每一格依次尝试“合并”（0,\u00a01\u00a0→\u00a02）、“拆三”（0,\u00a00,\u00a00\u00a0→\u00a0−2,\u00a02）和“拆对”（0,\u00a00\u00a0→\u00a0−2,\u00a01，左边一格必须是空的）。每用一条规则，方框就回到最右边的新棋子。它会用哪些规则？棋子最后停在哪里？",
  "jumps.sweep.rules": "三条规则",
  "jumps.sweep.merge": "合并 {trade}",
  "jumps.sweep.three": "拆三 {trade}",
  "jumps.sweep.split": "拆对 {trade}",
  "jumps.sweep.start": "方框在 {square} 上。它的右边没有规则可用。",
  "jumps.sweep.back": "对。方框向右移到 {back} 上的新棋子，这里正好有规则可用。",
  "jumps.sweep.back-and-on": "对。方框回到 {back} 上的新棋子，再往左走，到 {square} 才有规则可用。",
  "jumps.sweep.waits": "它跳过了 {pair} 上的一对，因为“拆对”要求左边一格是空的。",
  "jumps.sweep.no-merge": "“合并”需要 {right} 上有邻居，可那一格是空的。",
  "jumps.sweep.no-three": "“拆三”需要三枚棋子，可 {square} 上只有两枚。",
  "jumps.sweep.first-merge": "最先尝试的是“合并”，而 {square} 和 {right} 上都有棋子，正好能用。",
  "jumps.sweep.first-three": "“拆三”排在“拆对”前面，而 {square} 上的棋子够用。",
  "jumps.sweep.hint": "方框右边一格有棋子吗？有就“合并”。没有，就数数框里有几枚。",
  "jumps.sweep.right":
    "“拆对”“拆三”，再“合并”三次，棋子停在 {squares}。哪里都没有规则可用了，这就是终局。",
  "jumps.sweep.bad-link": "这不是该方法在这里所用的规则。",
  "jumps.sweep.why-lower":
    "把整个方法过一遍。记下每一格的棋子数。先削低高塔（比如 2 上这座），直到一座不剩。",
  "jumps.sweep.why-tidy":
    "然后把方框放在最右边的棋子上。先试着和右边一格“合并”，再试“拆三”（规则可能造出新的塔），最后试“拆对”。都不行，就向左移一格。",
  "jumps.sweep.why-back":
    "每用一条规则，就回到它放下的最右一枚。这里“拆三”在 4 上放了一枚，它得和 5 上的合并。",
  "jumps.sweep.why-wait":
    "左边一格是空的才能“拆对”。1 上的一对先等着，因为 0 上的“合并”会用掉其中一枚。",
  "jumps.sweep.why-program":
    "方框走过所有棋子就结束。它的右边已经没有规则可用，所以棋盘是终局。这就是整个程序！用任何语言写出来，再到“检查”里测试它的答案。",
  "jumps.shortest.title": "最短路线",
  "jumps.shortest.question":
    "这个方法总能到达终局，但不保证路线最短。这个棋盘只需要跳 {par} 次。你能找到吗？",
  "jumps.shortest.hint": "“合并”“拆三”“拆对”中，用一条就够了。把它包含的跳跃一次一次做出来。",
  "jumps.shortest.on-track": "你还在最短路线上，再跳 {left} 次就到。",
  "jumps.shortest.detour": "这一跳离终局更远了，这样走最少也要 {moves} 步。撤销它，换一种试试。",
  "jumps.shortest.closer": "这一跳有用，还剩 {left} 步。不过之前绕了路，一共要 {moves} 步。",
  "jumps.shortest.late": "用 {moves} 步到了终局，其中有几跳互相抵消了。撤销回去，试试 {par} 步。",
  "jumps.shortest.right": "跳三次，棋子停在 −2、0 和 2。没有更短的路线了。",
  "jumps.shortest.why-left":
    "每条路线都停在 −2、0 和 2，所以跳到 −2 的左边是白跳。比如从 −1 向左跳，把最左边的棋子放到了 −3。要去掉它，只能再跳回 −1，这两跳正好抵消。",
  "jumps.shortest.why-first":
    "−2 上必须多出一枚。不往更左边跳的话，只有[orange:从 0 跳到 −2 和 −1] 能做到，所以每条最短路线都有这一跳。",
  "jumps.shortest.why-second":
    "−1 最后必须是空的。要拿走这枚棋子，又不抵消第一跳，只能用 [blue:−1,\u00a00\u00a0→\u00a01]。",
  "jumps.shortest.why-third":
    "0 上还多一枚，所以还需要 [blue:0,\u00a01\u00a0→\u00a02]。任何棋盘都可以这样从左往右推，算出最少要跳几次。",
};
