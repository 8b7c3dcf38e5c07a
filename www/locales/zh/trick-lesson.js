// The lesson on the grid trick.

export const trickLesson = {
  "trick.seen.moves": "走 {total} 步后，手指可能在 {count} 张图片上。",
  "trick.seen.round": "第 {round} 轮走了 {moves} 步，拿走 {count} 张。",
  "trick.seen.colour": "走了 {total} 步，手指在{colour}上。",
  "trick.choice.light": "浅色",
  "trick.choice.dark": "深色",
  "trick.choice.either": "都有可能",
  "trick.caught.title": "挑战魔术师",
  "trick.caught.question":
    "每轮过后，魔术师看也不看就拿走一些图片。移动手指：你能停在被拿走的图片上吗？",
  "trick.caught.right": "在 {last} 号图片上被抓住了，谁走都一样。魔术师怎么知道你不在哪里？",
  "trick.marks.title": "它可能在哪里？",
  "trick.marks.question": "手指从 {start} 号图片出发。标出走 {moves} 步后它可能在的每一张图片。",
  "trick.marks.next": "再标出恰好走 {moves} 步后它可能在的每一张图片。",
  "trick.marks.so-far": "橙色圆圈是走 {moves} 步后它可能在的位置。",
  "trick.marks.missing": "还差 {missing} 张。手指可以向上下左右走，也可以往回走。",
  "trick.marks.wrong": "恰好走 {moves} 步，怎么走都不会停在 {stray} 号图片上。",
  "trick.marks.right": "是棋盘！相邻的图片颜色不同，所以每走一步，手指下的颜色就变一次。",
  "trick.marks.marked": "已标出",
  "trick.marks.list": "已标出：{pictures}。",
  "trick.odd.title": "数一数步数",
  "trick.odd.question": "走了 {earlier} 步，手指在{from}上。再走 {moves} 步，它在什么颜色上？",
  "trick.odd.right":
    "{earlier} + {moves} = {total}，是奇数，所以在{to}上。奇数步换色，偶数步不换色。魔术师只需要做加法。",
  "trick.odd.wrong": "每两步颜色就复原。{moves} 步两两抵消之后，还剩什么？",
  "trick.peel.title": "剥掉一条对角线",
  "trick.peel.question":
    "你来当魔术师，K 是你要求走的步数。你能选中并拿走紧挨着缺角的整条对角线吗？",
  "trick.peel.right":
    "一条对角线颜色相同，选对 K 就能把手指赶离它。继续由外向内剥，每根手指都会停在 {start} 号图片上。",
  "trick.peel.won": "整个魔术成功了：每根手指都停在 {last} 号图片上。",
  "trick.peel.partly": "目前安全。那条对角线上还剩：{pictures}。",
  "trick.peel.cut": "目前安全，但现在不是每张图片都能走回 {start} 号图片了。请撤销，只从最外面拿。",
  "trick.peel.undo": "请撤销，再试一次。",
  "trick.greedy.title": "贪心的魔术师",
  "trick.greedy.question":
    "走了 {first} 步后，这位魔术师拿走所有深色图片，再要求走 {second} 步。手指会怎样？",
  "trick.greedy.fine": "没事",
  "trick.greedy.finger-removed": "所在图片被拿走",
  "trick.greedy.finger-stuck": "无路可走",
  "trick.greedy.right": "手指被困住了，周围没有图片可走。所以好的方案要由外向内剥。",
  "trick.greedy.wrong": "手指在浅色上，它的图片不会被拿走。可它下一步能去哪里？",
  "trick.running-out.title": "K 不够用了",
  "trick.running-out.question":
    "{rows} × {rows} 要剥 {diagonals} 条对角线。每条都需要一个不重复的奇数 K，而比赛只允许 {leastMoves} 到 {mostMoves}。能剥掉多少条？",
  "trick.running-out.right":
    "只有 {completed} 条。下一个 K 就是 {next} 了，而还剩 {missing} 条对角线。",
  "trick.running-out.high": "没那么多。只数奇数：{first}、{second}、……、{last}。",
  "trick.running-out.low": "不止这些。数一数奇数 {first}、{second}、……、{last}，两端都要算。",
  "trick.far.title": "第二条线索",
  "trick.far.question": "让第 1 轮只走 {moves} 步。方格中有多少离起点超过 {moves} 步？",
  "trick.far.none": "没有",
  "trick.far.tenth": "约十分之一",
  "trick.far.half": "约一半",
  "trick.far.right":
    "有 {count} 张图片太远，不论颜色都能一次拿走。这样只剩 {diagonals} 条对角线，最后一条的 K 是 {last}，刚好够用。",
  "trick.far.wrong": "右上角离起点 {corner} 步，左下角也是。它们连线的另一侧有多大？",
  "trick.cheat.title": "斜着走一步",
  "trick.cheat.question":
    "手指要走 {moves} 步，但这次其中一步可以斜着走。之后有几张图片能安全拿走？",
  "trick.cheat.key": "圆圈：守规则时可能的位置。菱形：斜走一步后可能的位置。",
  "trick.cheat.list": "斜走一步后：{pictures}。",
  "trick.cheat.right":
    "一张也没有。斜走一步（菱形）不换颜色，所以 {count} 张图片手指都可能在。魔术失灵了。",
  "trick.cheat.wrong": "把 {moves} 步逐步看完。哪些图片上既没有圆圈，也没有表示斜走的菱形？",
  "trick.parity.title": "什么始终不变",
  "trick.parity.question": "重新按规则移动手指，留意这个和。什么始终保持不变？",
  "trick.parity.terms": "第 {row} 行 + 第 {column} 列 + {total} 步 = {sum}",
  "trick.parity.is-colour": "颜色",
  "trick.parity.is-sum": "这个和",
  "trick.parity.is-even": "和是偶数",
  "trick.parity.not-colour": "每一步都会换颜色。这些和有什么共同点？",
  "trick.parity.not-sum": "向右或向下走一步，和就加 2。这些和有什么共同点？",
  "trick.parity.right":
    "是奇是偶叫奇偶性。任何一步都改变不了的东西叫不变量，“跳跃”里的重量也是。在两道题里，不管怎么走，它都限定了结局。",
  "trick.colours.title": "走三步",
  "trick.colours.question": "手指从{from}出发。走 {moves} 步之后，它在什么颜色上？",
  "trick.colours.right": "相邻的图片颜色总是不同，所以无论往哪走，每一步都会换颜色。",
  "trick.colours.wrong": "一步一步地看，注意圆圈下面的颜色。",
  "trick.fewest.title": "最少的轮数",
  "trick.fewest.question":
    "这里用对角线要 {diagonal} 轮。改以中央的 {last} 号图片为目标，每轮剥掉离它最远的那些图片。需要几轮？",
  "trick.fewest.right": "{fewest} 轮：到中央的每个距离各一轮。更聪明的方案还能再短吗？",
  "trick.fewest.high": "不用这么多。角落离中央几步？每个距离用一轮。",
  "trick.fewest.low": "不够。角落离中央 {corner} 步，而每个距离要用一轮。",
  "trick.pacing.title": "来回踱步的手指",
  "trick.pacing.question":
    "这根手指在第 1 轮跑远，之后只是来回踱步。此后每一轮最多能让它离 {last} 号图片近几步？",
  "trick.pacing.seen": "第 {round} 轮后，它离 {last} 号图片 {distance} 步。",
  "trick.pacing.right":
    "不论 K 是多少，最多 {gain} 步。第 1 轮后它可以在 {lead} 步之外，所以要在那里抓住它，至少需要 1 + {lead} = {fewest} 轮。",
  "trick.pacing.wrong": "逐轮看一看。K 是偶数时，踱步停在哪里？K 是奇数时呢？",
  "trick.marks.pattern": "这就是走 {moves} 步后它可能在的位置。这个图案眼熟吗？",
  "trick.caught.on-paper":
    "把手指放在 {start} 号图片上，向上下左右走 {moves} 步。多试几种走法。它可能停在哪里？",
  "trick.caught.paper-answer": "只可能是 {pictures}。魔术师不用看也知道。",
  "trick.peel.on-paper": "手指在浅色图片上。再走多少步，就能拿走紧挨着缺角的整条对角线？",
  "trick.peel.paper-answer": "任何奇数步都行。",
  "trick.parity.on-paper":
    "从起点开始移动手指。每走一步，把行号、列号和已走的步数加起来。什么始终保持不变？",
};
