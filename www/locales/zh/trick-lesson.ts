// The lesson on the grid trick.

export const trickLesson = {
  "trick.chapter.trick": "这个魔术",
  "trick.chapter.plan": "一个方案",
  "trick.chapter.contest": "比赛题",
  "trick.seen.moves": "走 {total} 步后，手指可能的位置有 {count} 个。",
  "trick.seen.round": "第 {round} 轮走了 {moves} 步，拿走 {count} 张。",
  "trick.seen.colour": "一共走了 {total} 步，手指在{colour}图片上。",
  "trick.choice.light": "浅色",
  "trick.choice.dark": "深色",
  "trick.choice.either": "都有可能",

  "trick.caught.title": "挑战魔术师",
  "trick.caught.question":
    "每一轮，魔术师说出一个步数，你就把手指向上下左右移动这么多步。然后魔术师不看就拿走一些图片。如果你指着的图片被拿走，你就赢了。",
  "trick.caught.hint": "每一步走到上、下、左、右相邻的图片，也可以走回头路。试着让某一轮停在角上。",
  "trick.caught.right":
    "魔术师赢了。不管怎么走，手指最后都在 {last} 号图片上。魔术师怎么知道哪些图片可以放心拿走？",
  "trick.caught.on-paper":
    "把手指放在 {start} 号图片上，向上下左右走 {moves} 步。多试几种走法。它可能停在哪里？",
  "trick.caught.paper-answer": "只可能停在 {pictures}。魔术师不用看也知道。",

  "trick.marks.title": "它可能在哪里？",
  "trick.marks.question":
    "在这个网格上，手指从 {start} 号图片出发。标出走 {moves} 步后它可能在的每一张图片。",
  "trick.marks.next": "再标出恰好走 {moves} 步后手指可能在的每一张图片。",
  "trick.marks.so-far":
    "橙色圆圈表示走 {moves} 步后手指可能在哪里。小标签“1”表示走 1 步后手指可能在那里。",
  "trick.marks.hint": "看看手指现在可能在的每一张图片，把它上下左右的图片都标出来。",
  "trick.marks.missing": "还差 {missing} 张。手指可以向上下左右走，也可以往回走。",
  "trick.marks.wrong": "恰好走 {moves} 步，怎么走都不会停在 {stray} 号图片上。",
  "trick.marks.pattern":
    "标签“1, 3”表示走 1 步或走 3 步后，手指可能在那里。看看这 {moves} 步，你发现规律了吗？",
  "trick.marks.right": "没有哪张图片同时带着奇数和偶数的标签。",
  "trick.marks.marked": "已标出",
  "trick.marks.list": "已标出：{pictures}。",
  "trick.marks.never-both":
    "手指[blue:走 1 步或 3 步能到一些图片]，[orange:走 2 步能到另一些图片]。没有哪张图片同时属于两组。",
  "trick.marks.chessboard":
    "把第 1 步和第 3 步的标记涂成深色，其余留作浅色。你的标记拼成了一个棋盘！",
  "trick.marks.neighbours":
    "棋盘上，有公共边的两张图片颜色总是不同。所以[blue:每走一步]，手指下的颜色就变一次。",

  "trick.colours.title": "走三步",
  "trick.colours.question":
    "这一次，手指从棋盘角上的{from}图片出发。走 {moves} 步之后，它在什么颜色上？",
  "trick.colours.hint": "每一步都会换颜色。先说出第 1 步后的颜色，再说第 2 步后的。",
  "trick.colours.right": "不管怎么走，手指都在{to}图片上。",
  "trick.colours.wrong": "一步一步地看，注意圆圈下面的颜色。",
  "trick.colours.one": "第 1 步把[orange:手指]从浅色带到深色。",
  "trick.colours.two": "第 2 步不管往哪走，[orange:手指]都回到浅色。",
  "trick.colours.three": "第 3 步又到了深色。魔术师不用看也知道，手指不在[blue:浅色图片]上。",
  "trick.colours.corner":
    "魔术师还有第二条线索。现在手指又走了第 4 步。只走 4 步，它到不了[blue:远处角上的三张图片]。",

  "trick.colours.removed": "手指到不了那么远，所以魔术师把[blue:这三张]都拿走。第 1 轮到此结束。",
  "trick.odd.title": "数一数步数",
  "trick.odd.question":
    "第 1 轮走了 {earlier} 步，拿走了远处的角。手指现在在{from}图片上。再走 {moves} 步，它在什么颜色上？",
  "trick.odd.hint": "每走两步，颜色就复原。把这 {moves} 步两两分组。",
  "trick.odd.right": "手指在{to}图片上，因为 {moves} 是奇数。",
  "trick.odd.wrong": "不管往哪走，每一步都会换颜色。从{from}开始，把这 {moves} 次变化数一遍。",
  "trick.odd.pair": "走两步，颜色变两次，[orange:手指]又回到浅色。[blue:箭头]是其中一种走法。",
  "trick.odd.even": "[blue:再走两步]，[orange:手指]还是在浅色上。只要步数是偶数，颜色就不变。",
  "trick.odd.left-over": "[blue:第 5 步]把[orange:手指]带到深色。只要步数是奇数，颜色就改变。",
  "trick.odd.total":
    "所以魔术师只需要把步数加起来：{earlier}\u00a0+\u00a0{moves}\u00a0=\u00a0{total}。总数是奇数，手指就在深色上。魔术师可以拿走[blue:离起点最远的浅色图片]。",

  "trick.parity.title": "什么始终不变",
  "trick.parity.question":
    "网格又完整了。行号和列号都从左上角的 1 数起。请移动手指。我们把它的行号、列号和已走的步数加起来。下面哪一条始终成立？",
  "trick.parity.on-paper":
    "从起点开始移动手指。每走一步，把行号、列号和已走的步数加起来。什么始终保持不变？",
  "trick.parity.terms": "第 {row} 行 + 第 {column} 列 + {total} 步 = {sum}",
  "trick.parity.removed": "魔术师拿走了一些图片，步数仍然接着数：",
  "trick.parity.hint": "走几步，把每次的和记下来。出现过 3、5 或 7 吗？",
  "trick.parity.is-colour": "颜色不变",
  "trick.parity.is-sum": "和不变",
  "trick.parity.is-even": "和是偶数",
  "trick.parity.not-colour": "每一步都会换颜色。继续观察：\n{terms}",
  "trick.parity.not-sum": "向右走一步，和就加 2。继续观察：\n{terms}",
  "trick.parity.right": "这个和会变大，但它始终是偶数。",
  "trick.parity.start": "现在小标签上是行号加列号。在[blue:起点]，标签是 2，走了 0 步，和是 2。",
  "trick.parity.onward": "[blue:向右或向下走一步]，标签加 1，步数也加 1，和就增加 2。",
  "trick.parity.back": "[blue:向左或向上走一步]，标签减 1，步数加 1，和不变。",
  "trick.parity.named":
    "[blue:标签是 3]，走了 3 步，和是 6，仍是偶数。一个数是奇是偶，叫作它的奇偶性。像这个奇偶性一样，任何一步都改变不了的东西，叫作不变量。",
  "trick.parity.use":
    "有了不变量，不必试遍所有走法，就知道手指不可能停在哪里。[blue:偶数标签]加 3 步是奇数，可是和始终是偶数。所以走 3 步不会停在偶数标签上。",

  "trick.peel.title": "剥掉一条对角线",
  "trick.peel.question":
    "现在你是魔术师。K 是你在一轮里要求走的步数。这里 K 至少是 4，而且同一个 K 不能用两次。请选好 K，再拿走 8、11、14 这条对角线。",
  "trick.peel.corner":
    "第 1 轮拿走了角上的图片，因为走 {total} 步到不了那里。手指现在在{colour}上。点图片就能选中它。",
  "trick.peel.hint": "这条对角线是浅色的，所以要让手指停在深色上。K 该是偶数还是奇数？",
  "trick.peel.even": "K = {moves} 是偶数，所以手指会回到{from}，也就是本轮开始时的颜色。",
  "trick.peel.odd": "K = {moves} 是奇数，所以手指从{from}换到了{other}。",
  "trick.peel.right": "对角线拿走了，手指一定不在上面。",
  "trick.peel.won": "整个魔术成功了：每根手指都停在 {last} 号图片上。",
  "trick.peel.partly": "这一轮是安全的。那条对角线上还剩：{pictures}。",
  "trick.peel.cut": "这一轮是安全的，但有些图片回不到 {start} 号图片了。请撤销，只从最外面拿。",
  "trick.peel.gone":
    "这一轮是安全的，但这个方案最后要停在 {start} 号图片上，而你把它拿走了。请撤销，把它留下。",
  "trick.peel.walk": "箭头是走到那里的一条路，多出的步数用来来回走。",
  "trick.peel.undo": "请撤销，再试一次。",
  "trick.peel.on-paper":
    "远处的角手指够不着，已经拿走了。手指在浅色图片上。再走多少步，就能放心拿走 8、11、14 号图片？",
  "trick.peel.paper-answer": "任何奇数步都行。一轮里走的步数叫作 K。",
  "trick.peel.one-colour":
    "[blue:一条对角线]只有一种颜色。这一条是浅色的，[orange:手指]现在也在浅色上。",
  "trick.peel.driven-off":
    "奇数的 K 会换颜色。走完 K = 5 步，[orange:手指]在深色上，[blue:这条对角线]就可以拿走了。",
  "trick.peel.next":
    "现在手指在深色上，[blue:下一条对角线]也是深色。再用一个奇数 K，手指就到了浅色上。5 已经用过，所以用 7。",
  "trick.peel.inwards":
    "每个奇数的 K 再剥掉一条对角线，直到只剩 [blue:{start} 号图片]。手指一定就在那里。",

  "trick.greedy.title": "贪心的魔术师",
  "trick.greedy.question":
    "在 3\u00a0×\u00a03 的网格上，手指已经走了 {first} 步。这位魔术师一次拿走所有深色图片，再要求走 {second} 步。手指会怎样？",
  "trick.greedy.hint": "把你自己的手指放在一张浅色图片上，想象深色的都不见了。",
  "trick.greedy.fine": "没事",
  "trick.greedy.finger-removed": "图片被拿走",
  "trick.greedy.finger-stuck": "无路可走",
  "trick.greedy.not-fine": "手指还得接着走。挑一张浅色图片，试着从那里走一步。",
  "trick.greedy.not-removed":
    "走了 {first} 步，手指在浅色图片上，而拿走的都是深色的。那它的下一步呢？",
  "trick.greedy.right": "手指被困住了，魔术也就失败了。它所在的图片还在，但它无路可走。",
  "trick.greedy.safe": "走了 {first} 步，[orange:手指]在浅色上，不会在任何一张[blue:深色图片]上。",
  "trick.greedy.no-way": "可是从浅色图片出发的[blue:每一步]都通向深色图片，而它们全被拿走了。",
  "trick.greedy.inwards":
    "把图片放回去再看。好的方案从外往里，每次只拿一条对角线。留下的每张图片都还有[blue:回到起点的路]，所以手指总有路可走。",

  "trick.cheat.title": "斜着走一步",
  "trick.cheat.question":
    "在这个 3\u00a0×\u00a03 的网格上，手指要走 {moves} 步。这次它可以作弊一回，斜着走一步。之后有几张图片能放心拿走？",
  "trick.cheat.hint": "斜着走一步会换颜色吗？分别想想斜走和不斜走时，手指会停在什么颜色上。",
  "trick.cheat.key": "圆圈是守规则的手指可能在的位置，菱形是作弊后可能在的位置。",
  "trick.cheat.list": "斜走一步后：{pictures}。",
  "trick.cheat.right": "一张也没有。这 {count} 张图片，手指都可能在。",
  "trick.cheat.wrong":
    "点 ▶ 走完全部 {moves} 步。菱形表示作弊的手指可能在哪里。哪些图片既没有圆圈也没有菱形？",
  "trick.cheat.keeps": "[blue:斜着走的一步]与众不同：它不换颜色。",
  "trick.cheat.honest": "[orange:守规则的手指]换 {moves} 次颜色，停在深色图片上。",
  "trick.cheat.cheating": "[blue:作弊一次的手指]下面的颜色只变两次，所以它停在浅色图片上。",
  "trick.cheat.anywhere":
    "魔术师不知道手指是[orange:守了规则]还是[blue:作了弊]。只有每一步都换颜色，魔术才能成功。",

  "trick.recap.title": "回顾整个魔术",
  "trick.recap.question":
    "我们在 4\u00a0×\u00a04 的网格上把整个魔术再看一遍。先试着用自己的话说说它为什么能成功，再继续。",
  "trick.recap.on-paper": "用自己的话解释：这个魔术在这个网格上为什么能成功？",
  "trick.recap.colour": "在棋盘上，[blue:每一步]都会换颜色。",
  "trick.recap.total":
    "所以总步数决定了颜色。走了 4 步，或者任何偶数步，[orange:手指]都不在[blue:深色]上。",
  "trick.recap.safe":
    "手指也不可能在太远的图片上。只走 4 步，它到不了[blue:远处的角]，所以魔术师先拿走那里。",
  "trick.recap.peel":
    "奇数的 K 把[orange:手指]赶离[blue:最外面的对角线]。只拿走这一条，手指就总有路可走。",
  "trick.recap.end": "每次换一个新的奇数 K，重复下去，每根手指都会停在 [blue:{start} 号图片]上。",

  "trick.running-out.title": "K 不够用了",
  "trick.running-out.question":
    "{rows} × {rows} 的网格有 {all} 条对角线，要拿走 {diagonals} 条。假设每一轮只拿走一条，第 1 轮也不例外。每条各用一个奇数 K，范围是 {leastMoves} 到 {mostMoves}。我们已经拿走 {peeled} 条。连同这些，一共能拿走多少条？",
  "trick.running-out.hint":
    "从 {leastMoves} 到 {mostMoves} 共有 {allowed} 个数。其中有多少个奇数？",
  "trick.running-out.right":
    "只能剥掉 {completed} 条。下一个 K 就是 {next} 了，而对角线还剩 {missing} 条。",
  "trick.running-out.high": "没那么多。只数奇数：{first}、{second}、……、{last}。",
  "trick.running-out.low": "不止这些。数一数奇数 {first}、{second}、……、{last}，两端都要算。",
  "trick.running-out.each":
    "前 {peeled} 条对角线用掉了从 {first} 到 {reached} 的奇数 K。[blue:下一条对角线]需要一个新的。",
  "trick.running-out.half":
    "题目允许的 K 有 {allowed} 个，其中一半是奇数，够剥 {completed} 条对角线。",
  "trick.running-out.left":
    "还剩[blue:这 {missing} 条对角线]，却没有奇数的 K 可用了。方案需要一个更快的开头。",

  "trick.far.title": "够不着的地方",
  "trick.far.question":
    "在完整的网格上重新开始，让第 1 轮走 {moves} 步。猜一猜：网格里有多大一部分是手指够不着的？",
  "trick.far.hint": "右上角离起点 {corner} 步，左下角也是。想象把这两个角连起来。",
  "trick.far.none": "没有",
  "trick.far.tenth": "约十分之一",
  "trick.far.half": "约一半",
  "trick.far.right": "大约一半的网格够不着，共 {count} 张图片。",
  "trick.far.reach":
    "每走一步，[orange:手指]最多前进一条对角线。走完 {moves} 步，它到不了[blue:远处的三角形]，不论深色浅色。",
  "trick.far.at-once":
    "所以第 1 轮可以拿走整个三角形，共 98 条对角线。还要拿走[blue:这 {diagonals} 条]。这一轮的 K 是偶数，所有奇数 K 都还能用。",
  "trick.far.enough":
    "{diagonals} 个奇数的 K 对应 {diagonals} 条对角线。最后一轮 K = {last}，刚好够用。",
  "trick.program.title": "完整的程序",
  "trick.program.question":
    "程序读入 N，输出一个方案。每个 K 都要在 N 到 299 之间，不能重复，而且每一轮都必须拿走图片。这里 N = {n}，第 1 轮的 K = {n}。第 2 轮要拿走最外面的对角线，K 最小是多少？",
  "trick.program.hint": "手指现在可能就在最外面的对角线上，所以它必须换颜色。哪些 K 还没用过？",
  "trick.program.right": "K = {second} 是允许使用、而且还没用过的最小奇数。",
  "trick.program.wrong":
    "K 必须是奇数，手指才会换颜色。它至少是 {n}，而 {n} 已经在第 1 轮用过了。请取满足条件的最小的数。",
  "trick.program.numbers":
    "行和列都从 1 数起。第 r 行第 c 列的图片，编号是 (r\u00a0−\u00a01)\u00a0×\u00a0N\u00a0+\u00a0c。小标签是它到[blue:起点]的距离，等于 r\u00a0+\u00a0c\u00a0−\u00a02。",
  "trick.program.first":
    "第 1 轮取 K = N，拿走[blue:距离大于 N 的所有图片]，因为[orange:手指]走不了那么远。",
  "trick.program.others":
    "之后每一轮拿走一条对角线：先是[blue:距离为 N 的]，再是 N\u00a0−\u00a01，一直到 1。走了 N 步，手指和距离为 N 的图片同色，所以奇数的 K 能让它离开这条对角线。依次使用大于 N 的奇数，这里是 7、9、11、13、15。",
  "trick.program.two":
    "N = 2 时，没有哪张图片的距离大于 2。第 1 轮会什么也拿不走，这是不允许的。所以省去这一轮：先用 K = 3 拿走 4 号图片，再用 K = 5 拿走 2、3 号图片。",
  "trick.program.print":
    "每一轮输出一行：先是 K，再是拿走的图片，用空格隔开。N = {n} 时，第一行是“{line}”。这就是整个程序。用任何语言写出来，再检查它的方案。",

  "trick.fewest.title": "最少的轮数",
  "trick.fewest.question":
    "在这个 5 × 5 的网格上，K 至少是 5。原来的方案要 {diagonal} 轮：远处的角一轮，其余每条对角线各一轮。新方案每一轮都拿走离 {last} 号图片最远的那些。它要几轮？",
  "trick.fewest.hint": "数一数从角上走到 {last} 号图片要几步。一轮之后，最远的图片还有几步远？",
  "trick.fewest.right": "需要 {fewest} 轮：到正中间的每一种距离各用一轮。",
  "trick.fewest.high": "不用这么多。离正中间一样远的图片，一轮就能全部拿走。",
  "trick.fewest.low": "不够。角落离正中间 {corner} 步，而每一轮只能靠近一步。",
  "trick.fewest.distance":
    "小标签上是每张图片的距离，也就是从那里到正中间最少要走几步。[blue:四个角]最远，所以最先拿走。",
  "trick.fewest.one-colour":
    "[blue:距离相同的图片]颜色也相同，就像一条对角线。选一个 K，让[orange:手指]停在另一种颜色上，就能把它们全拿走。",
  "trick.fewest.count":
    "距离 4、3、2、1 共用 {fewest} 轮，只留下[blue:正中间]。更聪明的方案还能再短吗？",

  "trick.pacing.title": "来回走的手指",
  "trick.pacing.question":
    "方案还能更短吗？方案必须把每根手指都带到 {last} 号图片，再慢的也不例外。从第 2 轮起，这根手指每轮只挑一张相邻的图片，来回地走。一轮里它最多能靠近几步？",
  "trick.pacing.hint": "你自己在两张图片之间来回走走看。走 6 步后在哪里？走 7 步呢？",
  "trick.pacing.seen": "第 {round} 轮后，手指离 {last} 号图片 {distance} 步。",
  "trick.pacing.right": "不论 K 多大，一轮最多让它靠近 {gain} 步。",
  "trick.pacing.wrong": "逐轮看一看，留意每轮之后手指离 {last} 号图片有多远。",
  "trick.pacing.lead":
    "不论 K 是多少，手指都能在第 1 轮停到右上角或它的旁边，左下角也一样。这根手指停在 {first} 号图片，离 [blue:{last} 号图片]有 {lead} 步。",
  "trick.pacing.paces": "然后它[blue:来回走]。K 是偶数，它回到原处；K 是奇数，它只挪动一步。",
  "trick.pacing.slowly": "所以它至少还要 {lead} 轮才能到达 [blue:{last} 号图片]。",
  "trick.pacing.shortest":
    "所以至少要第 1 轮加上[blue:这几轮]：1\u00a0+\u00a0{lead}\u00a0=\u00a0{fewest} 轮，和我们的方案一样。换一张图片来结束也不会更少：那两个角相距 8 步，总有一个离它至少 4 步，同样的推理仍然成立。",
};
