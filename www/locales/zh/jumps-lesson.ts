// The lesson on Jumps.

export const jumpsLesson = {
  "jumps.chapter.game": "游戏",
  "jumps.chapter.invariant": "不变量",
  "jumps.chapter.one-end": "为什么终局只有一个",
  "jumps.moves.title": "两种跳法",
  "jumps.moves.question":
    "相邻的两枚可以向右跳，合成一枚；一枚可以向左跳，变成两枚。请把两种跳法各做一次。",
  "jumps.moves.now-left": "这是向右跳。再来一次向左跳：任何一枚棋子都可以。",
  "jumps.moves.now-right": "这是向左跳。再来一次向右跳：需要两枚相邻的棋子。",
  "jumps.moves.right": "走法只有这两种，而且它们互为逆操作。",
  "jumps.final.title": "终局",
  "jumps.final.question": "没有两枚棋子同格或相邻，就是终局。请把这个棋盘跳到终局。",
  "jumps.final.neighbours": "还不是终局：还有棋子相邻。",
  "jumps.final.shared": "还不是终局：还有棋子同格。有时候，要先向左才能前进。",
  "jumps.final.right": "这就是终局：每枚棋子独占一格，两侧都是空格。",
  "jumps.routes.title": "两条路线",
  "jumps.routes.question": "两条不同的路线都会把这个棋盘跳到终局。猜一猜：它们会停在哪里？",
  "jumps.routes.name": "路线 {name}：{moves} 跳",
  "jumps.routes.ended": "路线 {name}：{moves} 跳后到达终局",
  "jumps.routes.same": "同一个局面",
  "jumps.routes.different": "不同的局面",
  "jumps.routes.wait": "等两条路线都播放到底，就知道了。",
  "jumps.routes.right": "两条路线都停在 {squares}。这是巧合，还是途中有什么始终不变？",
  "jumps.routes.wrong": "很多人都这么想，可两条路线都停在 {squares}。途中是不是有什么始终不变？",
  "jumps.weights.title": "什么不变？",
  "jumps.weights.question":
    "棋子的重量就是它格子下面的数。请填入重量，使每一跳都不改变总重，再播放检验。",
  "jumps.weights.box": "格子 {square} 上一枚棋子的重量",
  "jumps.weights.total": "总重",
  "jumps.weights.too-heavy": "请用 −{most} 到 {most} 之间的重量。",
  "jumps.weights.broken": "{jump} 这一跳改变了总重：拿走 {a} 和 {b}，却放下 {c}。",
  "jumps.weights.kept": "{jump} 这一跳总重不变：用 {a} 和 {b} 换来 {c}。下一跳呢？",
  "jumps.weights.zero": "总重一直是 0，可任何棋盘都是如此。请找一组能区分棋盘的重量。",
  "jumps.weights.right":
    "{weights}：每个数都是前两个之和。但照此往左推，格子 {square} 的重量是 {weight}。能不能全是正数呢？",
  "jumps.golden.title": "恒为正的重量",
  "jumps.golden.question":
    "正数的幂恒为正，所以让格子 p 上的棋子重 xᵖ。0,\u00a01\u00a0→\u00a02 这一跳用 1\u00a0+\u00a0x 换来 x²。请找出让两边相等的 x。",
  "jumps.golden.sides": "x = {x}。跳之前，1 + x = {left}。跳之后，x² = {right}。",
  "jumps.golden.low": "取这个 x，跳完变轻了。",
  "jumps.golden.high": "取这个 x，跳完变重了。",
  "jumps.golden.right":
    "黄金比 φ\u00a0=\u00a01.618… 让两边相等：1\u00a0+\u00a0φ\u00a0=\u00a0φ²。两边同乘 φᵖ，每一跳就都相等。",
  "jumps.lighter.title": "以多对一",
  "jumps.lighter.question":
    "借来 −1 上的一枚，0、2、4、6 上的四枚就能合成 7 上的一枚。不算借来的，这四枚和 7 上那枚相比如何？",
  "jumps.lighter.lighter": "更轻",
  "jumps.lighter.equal": "一样重",
  "jumps.lighter.heavier": "更重",
  "jumps.lighter.right":
    "{many} < {one}：正好差借来的那一枚。终局不可能排得更密，所以某格左边的棋子加起来，总比该格的一枚轻。",
  "jumps.lighter.wrong": "五枚加起来才和 7 上的一枚一样重。再去掉借来的那枚呢？",
  "jumps.unique.title": "终局唯一",
  "jumps.unique.question": "两个不同的终局会一样重吗？这里有一个格子就能决定谁更重。是哪一格？",
  "jumps.unique.name": "终局 {name}",
  "jumps.unique.boards": "终局 A 的棋子在 {a}。终局 B 的棋子在 {b}。",
  "jumps.unique.agree": "两个棋盘在 {square} 上相同，分不出轻重。",
  "jumps.unique.outweighed": "它们在 {square} 上确实不同，但还有更重的棋子也不同。",
  "jumps.unique.right":
    "最右边的不同之处（这里是 {square}）比它左边的全部都重。所以不同的终局不会一样重，每条路线的终点都相同。",
  "jumps.ending.title": "一定会结束吗？",
  "jumps.ending.question":
    "向左跳可以永远跳下去。现在只许合并相邻的两枚，或用两跳拆开同格的一对。你还能永远走下去吗？",
  "jumps.ending.offers": "合并与拆开",
  "jumps.ending.merge": "合并 {square}, {next}",
  "jumps.ending.split": "拆开 {square}",
  "jumps.ending.after-merge": "合并后剩下 {pieces} 枚。这样的事能发生多少次？",
  "jumps.ending.after-split":
    "还是 {pieces} 枚，但有一枚从 {square} 到了 {next}。棋子能向右走多远？",
  "jumps.ending.right":
    "不能，总会停在终局。合并消耗棋子；拆开不增加棋子，还把一枚推向右边，但一枚棋子不可能比整个棋盘重。所以最右的一枚先停下，然后是下一枚。",
  "jumps.impossible.title": "能做到吗？",
  "jumps.impossible.question": "如果能做到，请把一枚棋子送到格子 {square} 的旗子处。",
  "jumps.impossible.weigh": "还没到。棋盘一开始有多重？格子 {square} 上的一枚又有多重？",
  "jumps.impossible.right":
    "任何路线都到不了：棋盘始终重 {board}，而格子 {square} 上的一枚就重 {piece}。",
  "jumps.impossible.moral":
    "任何一步都不改变的量叫做不变量。这里是重量，方格魔术里是奇偶性。两者都让你不必逐一尝试，就能对所有路线下结论。",
  "jumps.fibonacci.title": "斐波那契重量",
  "jumps.fibonacci.question":
    "设棋子在格子 3 上重 {a}，在格子 4 上重 {b}。要让 3, 4 → 5 这一跳不改变总重，它在格子 5 上应该重多少？",
  "jumps.fibonacci.right":
    "{a} + {b} = {sum}，这就是斐波那契数。但格子 −2 上的棋子重量为零，所以它们无法区分所有终局。",
  "jumps.fibonacci.wrong": "这一跳拿走了 {a} 和 {b}。放下 {answer} 会改变总重。",
  "jumps.weights.on-paper":
    "棋子的重量就是它格子下面的数。现在每枚都重 1，所以跳跃会改变总重。请为格子 0 到 4 另找一组重量，使其间的每一跳都不改变总重。",
  "jumps.ending.on-paper":
    "向左跳可以永远跳下去。现在只许在任意位置合并相邻的两枚（0, 1 → 2），或拆开同格的一对（0, 0 → −2, 1）。你还能永远走下去吗？",
};
