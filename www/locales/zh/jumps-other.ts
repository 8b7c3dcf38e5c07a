// The chapter of the lesson on Jumps in which the learner finds new invariants.

export const jumpsOther = {
  "jumps.other.moves": "现在可以做的跳跃",
  "jumps.other.how": "点一摞棋子让它跳，或者用按钮选一种跳法。",
  "jumps.other.to-go": "再跳 {left} 次就能填满绿色轮廓。",
  "jumps.other.unbalanced":
    "按现在的重量，{trade} 这一跳会改变总重：拿走 {taken}，却放下 {given}。",
  "jumps.other.zero": "重量全是 0，任何棋盘就都重 0。请找一组能区分棋盘的重量。",
  "jumps.other.counting":
    "重量全相同，总重确实不变，但这只是在数棋子，而目标也是五枚。请再找一组。",
  "jumps.other.negative":
    "这组重量能让总重不变。不过请改用正数，这样一枚棋子就不可能比整个棋盘还重。",
  "jumps.other.unproved": "在这个游戏里，请先用重量来证明。",
  "jumps.carry.title": "二合一",
  "jumps.carry.play":
    "这是一个只有五格的新游戏。同一格上的两枚棋子，可以变成右边一格上的一枚。这一跳也可以反过来做。请填满绿色的轮廓。",
  "jumps.carry.play-hint": "哪一摞有两枚或更多，就一直点它。",
  "jumps.carry.weigh":
    "完成！那么，能把一枚棋子送到 4 上的旗子处吗？请在格子下面填入重量，使每一跳都不改变总重，再来判断。",
  "jumps.carry.weigh-hint": "设 0 上的一枚重 1。两枚这样的棋子变成 1 上的一枚，那么它该有多重？",
  "jumps.carry.fits": "你的重量让每一跳都平衡。棋盘重 {board}，4 上的一枚重 {goal}。这说明什么？",
  "jumps.carry.right": "做不到。取重量 {weights}，棋盘始终重 {board}，可 4 上的一枚就重 {goal}。",
  "jumps.carry.on-paper":
    "在这五个格子上，同一格的两枚棋子可以变成右边一格的一枚（0,\u00a00\u00a0→\u00a01），也可以反过来。请把 0 上的 13 枚变成 0、2、3 上各一枚。再找一组重量，使每一跳都不改变总重。棋子能到达格子 4 吗？",
  "jumps.carry.why-double":
    "[blue:0 上的两枚]必须和[orange:1 上的一枚]一样重，依此类推。所以重量逐格翻倍：1、2、4、8、16，同乘一个数也行。",
  "jumps.carry.why-light":
    "总重是不变量。[blue:棋盘]重 1\u00a0+\u00a04\u00a0+\u00a08\u00a0=\u00a013，和开始时一样。[orange:4 上的一枚]重 16，所以不够。",
  "jumps.carry.why-binary":
    "从格子 3 读到格子 0，[blue:有棋子记 1]，[orange:空格记 0]，就得到 1101，表示 8 + 4 + 0 + 1 = 13。这就是二进制，计算机正是这样记数的。",
  "jumps.spread.title": "左右各一",
  "jumps.spread.play":
    "在这个游戏里，同一格的两枚棋子可以分开，一枚向左一格，一枚向右一格；也可以反过来聚拢。请填满绿色轮廓。",
  "jumps.spread.play-hint": "哪一摞有两枚或更多，就一直点它。",
  "jumps.spread.weigh":
    "完成！新目标是从 −1 到 3 每格一枚。能做到吗？请填入重量，使每一跳都不改变总重。",
  "jumps.spread.weigh-hint":
    "一枚增加的重量，必须等于另一枚减少的重量。先在前两个框里填 0 和 1。接下来该填什么？",
  "jumps.spread.fits": "你的重量让每一跳都平衡。棋盘重 {board}，目标重 {goal}。这说明什么？",
  "jumps.spread.right": "做不到。取重量 {weights}，棋盘始终重 {board}，目标却重 {goal}。",
  "jumps.spread.on-paper":
    "在这个游戏里，同一格的两枚棋子可以分开（0,\u00a00\u00a0→\u00a0−1,\u00a01），也可以反过来聚拢。请把 0 上的 5 枚变成从 −2 到 2 每格一枚。再找一组重量，使每一跳都不改变总重。能变成从 −1 到 3 每格一枚吗？",
  "jumps.spread.why-steps":
    "[blue:0 上的两枚]走到 [orange:−1 和 1] 时，一枚增加的重量必须等于另一枚减少的重量。所以从每一格到下一格，重量都要增加同样多。",
  "jumps.spread.why-differ":
    "让每枚棋子的重量等于格子的编号。[blue:棋盘]总是重 0。目标把 −2 上的一枚换成了[orange:3 上的一枚]，重 5，所以不可能达到。这里比较的是两个完整的棋盘，有负的重量也不要紧。",
  "jumps.spread.why-count":
    "重量全是 1 也行，但那只是数出[blue:五枚棋子]，而目标也是五枚。一个不变量看不出区别，就再找一个。",
  "jumps.spread.why-next":
    "现在你会自己找不变量了。想挑战更难的，可以查查“康威的士兵”：棋子在平面上跳，能走多远，仍由 φ\u00a0≈\u00a01.618 决定。",
};
