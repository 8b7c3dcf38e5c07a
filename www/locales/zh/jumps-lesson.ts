// The lesson on Jumps.

export const jumpsLesson = {
  "jumps.chapter.game": "游戏",
  "jumps.chapter.invariant": "不变量",
  "jumps.chapter.one-end": "为什么终局只有一个",
  "jumps.figure.board": "棋盘 {name}",
  "jumps.figure.row": "{name}：{stacks}。",
  "jumps.figure.start": "开始",
  "jumps.figure.end": "终局",
  "jumps.figure.many": "许多枚",
  "jumps.figure.one": "一枚",
  "jumps.figure.packed": "排满的棋盘",
  "jumps.figure.other": "另一个终局",
  "jumps.figure.weighs": "重",
  "jumps.figure.gap": "总是差一点",
  "jumps.figure.short": "重量不够",
  "jumps.figure.wall": "墙",
  "jumps.figure.pieces": "棋子数：",
  "jumps.moves.title": "两种跳法",
  "jumps.moves.question":
    "相邻的两枚棋子可以向右跳：0 和 1 上的棋子合成 2 上的一枚。一枚棋子可以向左跳：3 上的一枚变成 1 和 2 上各一枚。请把两种跳法各做一次。",
  "jumps.moves.now-left": "刚才是向右跳。现在请向左跳一次，任何一枚棋子都可以。",
  "jumps.moves.now-right": "刚才是向左跳。现在请找两枚相邻的棋子，向右跳一次。",
  "jumps.moves.hint":
    "把一枚棋子向左拖两格，它就变成两枚。要合并 0 和 1 上的棋子，就把 0 上的那枚拖到 2。",
  "jumps.moves.right": "游戏里只有这两种跳法。一种跳过去，另一种正好能跳回来。",
  "jumps.final.title": "终局",
  "jumps.final.question":
    "如果没有两枚棋子同格，也没有两枚棋子相邻，这个棋盘就叫作终局。请把这个棋盘跳到终局。",
  "jumps.final.neighbours": "还不是终局，因为还有棋子相邻。",
  "jumps.final.shared": "还不是终局，因为还有棋子同格。",
  "jumps.final.hint": "有相邻的棋子，就把它们合并。两枚同格时，先让其中一枚向左跳，再合并。",
  "jumps.final.right":
    "这就是终局：每枚棋子都单独站着，两边都是空格。虽然还能向左跳，但我们到此为止。",
  "jumps.routes.title": "两条路线",
  "jumps.routes.question":
    "路线就是一串跳跃。路线 A 和 B 从同一个棋盘出发，各用不同的跳法跳到终局。猜一猜：它们最后的棋盘会一样吗？",
  "jumps.routes.name": "路线 {name}：{moves} 跳",
  "jumps.routes.ended": "路线 {name}：{moves} 跳后到达终局",
  "jumps.routes.same": "一样",
  "jumps.routes.different": "不一样",
  "jumps.routes.wait": "把两条路线都播放到底，就知道了。",
  "jumps.routes.right":
    "两条路线结束时，棋子都在 {squares}。这是巧合吗？接下来，我们去找一个怎么跳都不变的东西。",
  "jumps.fibonacci.title": "给棋子定重量",
  "jumps.fibonacci.question":
    "给每枚棋子一个重量，就是它格子下面的蓝色数字。这两枚重 {a} 和 {b}，它们将合成格子 5 上的一枚。要让总重不变，那一枚应该重多少？",
  "jumps.fibonacci.hint": "新棋子必须和原来的两枚加起来一样重。",
  "jumps.fibonacci.right":
    "{a} + {b} = {sum}，所以这一跳不改变总重。这些重量中，每一个都是前两个的和，它们叫作斐波那契数。",
  "jumps.fibonacci.wrong": "这一跳拿走了重 {a} 和 {b} 的两枚。如果新棋子重 {given}，总重就变了。",
  "jumps.weights.title": "自己定重量",
  "jumps.weights.question":
    "现在由你来定重量。请在每个格子下面填一个数，使每一跳都不改变总重，然后按播放键检验。",
  "jumps.weights.on-paper":
    "棋子的重量就是它格子下面的数。请为格子 0 到 4 找一组不全为零的重量，使这些格子上的每一跳都不改变总重。",
  "jumps.weights.box": "格子 {square} 上一枚棋子的重量",
  "jumps.weights.total": "总重",
  "jumps.weights.too-heavy": "请用 −{most} 到 {most} 之间的重量。",
  "jumps.weights.broken": "{jump} 这一跳改变了总重：拿走的重 {a} 和 {b}，放下的却重 {c}。",
  "jumps.weights.kept": "{jump} 这一跳用 {a} 和 {b} 换来 {c}，总重不变。继续播放，检验下一跳。",
  "jumps.weights.zero": "这样一来，任何棋盘都重 0，总重就说明不了什么。请换一组数。",
  "jumps.weights.hint":
    "格子 0 和 1 的重量可以随便选。这两枚会合成格子 2 上的一枚，那一枚应该重多少？",
  "jumps.weights.right":
    "{weights} 这组重量可以：这些格子上的每一跳都不改变总重。可是更左边的格子怎么办？",
  "jumps.weights.1":
    "这组重量可行，是因为每个数都是前两个数的和。比如 [orange:{a} 加 {b}] 等于 [blue:{c}]。",
  "jumps.weights.2":
    "格子还会向左延伸。−1 和 0 上的重量加起来，必须等于 1 上的重量。所以 −1 上的棋子重 {left}，因为 [orange:{left} 加 {a}] 等于 [blue:{b}]。",
  "jumps.weights.3": "照这样填，重量不能一直大于零：[orange:格子 {square} 上的棋子]重 {weight}。",
  "jumps.weights.4":
    "有没有[orange:一枚重量为零的棋子]，棋盘都一样重。我们希望从总重就能看出会到哪个终局，所以要找每一格都是正数的重量。",
  "jumps.weights.negative":
    "有了[orange:负的重量]，棋子就会互相抵消：重 −1 和重 1 的两枚，加起来和空棋盘一样重。所以我们希望每一格的重量都是正数。",
  "jumps.golden.title": "始终为正的重量",
  "jumps.golden.question":
    "让每个重量都是前一个的 x 倍，这样就总是正数：0、1、2 上分别重 1、x、x²。0 和 1 上的两枚，跳之前共重 1 + x，跳之后重 x²。请找出让两根长条一样长的 x。",
  "jumps.golden.sides": "x = {x}。跳之前，两枚棋子约重 {left}。跳之后，一枚棋子约重 {right}。",
  "jumps.golden.low": "取这个 x，跳完变轻了：新棋子比原来的两枚轻。",
  "jumps.golden.high": "取这个 x，跳完变重了：新棋子比原来的两枚重。",
  "jumps.golden.hint": "拖动滑块试试。x 是 1.5 时新棋子太轻，是 1.7 时又太重。",
  "jumps.golden.right":
    "x 大约是 1.62 时，这一跳平衡。恰好满足 1 + x = x² 的那个数叫作黄金比例，记作 φ。",
  "jumps.golden.slide": "平移这一跳",
  "jumps.golden.1":
    "现在每一格的重量约是前一格的 1.62 倍。[orange:0 和 1 上的两枚]加起来，正好和 [blue:2 上的一枚]一样重。",
  "jumps.golden.2":
    "这是同样的一跳，只是向右挪了一格。三个重量都变成原来的 1.62 倍，所以仍然平衡。",
  "jumps.golden.3": "不论平移到哪里，这一跳都平衡。越往左重量越小，但永远不会变成零。",
  "jumps.golden.4":
    "向左跳，不过是把[blue:一枚]换回[orange:两枚]。所以不管向哪边跳，棋盘的总重都不变。",
  "jumps.impossible.title": "能做到吗？",
  "jumps.impossible.question":
    "试着把一枚棋子送到格子 4 的旗子处。如果你确信怎么跳都到不了，就按“不可能做到”。",
  "jumps.impossible.on-paper":
    "棋子的重量就是它格子下面的数。有没有一条路线，能把一枚棋子送到格子 4 的旗子处？",
  "jumps.impossible.weigh": "还没有棋子到达旗子。想一想，整个棋盘一开始有多重？",
  "jumps.impossible.hint":
    "格子下面的数，是一枚棋子在那里的重量。比一比整个棋盘和旗子处的一枚棋子。",
  "jumps.impossible.right": "任何路线都到不了：棋盘始终重 6，而格子 4 上的一枚就重 6.85。",
  "jumps.impossible.1": "[orange:开始的六枚棋子]每枚重 1。跳跃不改变总重，所以棋盘永远重 6。",
  "jumps.impossible.2": "[blue:格子 4 上的一枚]重 6.85。重量都是正数，再有别的棋子只会更重。",
  "jumps.impossible.3": "所以[blue:这一枚]比[orange:整个棋盘]还重，哪条路线都到不了。",
  "jumps.impossible.4":
    "像总重这样怎么走都不变的量，叫作不变量。有了它，不必试遍所有路线，就知道哪些结果不可能出现。",
  "jumps.lighter.title": "以多对一",
  "jumps.lighter.question":
    "这五枚棋子能合成格子 7 上的一枚。现在拿走 −1 上最轻的那枚。剩下的四枚加起来，比 7 上那一枚轻还是重？",
  "jumps.lighter.lighter": "更轻",
  "jumps.lighter.equal": "一样重",
  "jumps.lighter.heavier": "更重",
  "jumps.lighter.hint": "按播放键，看这五枚棋子怎样合并。其中有哪一跳改变了总重吗？",
  "jumps.lighter.right": "这四枚更轻。它们加起来大约重 28.42，而 7 上的一枚大约重 29.03。",
  "jumps.lighter.wrong": "五枚加起来才和 7 上的一枚一样重。从五枚里拿走一枚，会怎样？",
  "jumps.lighter.merge":
    "[orange:这五枚]能合成 [blue:7 上的一枚]。跳跃不改变总重，所以两根长条一样长。",
  "jumps.lighter.less": "拿走 −1 上那枚重 0.62 的棋子。现在[orange:其余四枚]比 7 上的一枚轻 0.62。",
  "jumps.lighter.longer":
    "在 [orange:6、4、2、0、−2 上各放一枚]，还可以照这样继续向左放。这叫作排满的棋盘。如果在 −3 再添一枚，它会和 −2 合并，新棋子再和 0 合并，一直合成 [blue:7 上的一枚]。所以排满的棋盘总比这一枚轻。",
  "jumps.lighter.partners":
    "再看[orange:任意一个终局在 7 左边的棋子]。最近的一枚在 6 或更左。棋子不能相邻，所以下一枚在 4 或更左，依此类推。因此每一枚都不比[blue:排满的棋盘]里对应的那一枚重。",
  "jumps.lighter.any":
    "所以这个棋盘也更轻。格子 7 并没有什么特别：在任何终局里，[orange:某一格左边的所有棋子]加起来，总比[blue:这一格上的一枚]轻。",
  "jumps.unique.title": "两个终局",
  "jumps.unique.question":
    "两个不同的终局会一样重吗？请从右往左比较这两个终局。第一个不同的格子是哪一格？",
  "jumps.unique.agree": "两个棋盘在格子 {given} 上是一样的。请找只有一个棋盘有棋子的格子。",
  "jumps.unique.outweighed": "它们在格子 {given} 上确实不同，但更靠右的地方还有不同。",
  "jumps.unique.hint": "从格子 8 开始往左看。遇到一个棋盘有棋子、另一个没有的格子，就停下。",
  "jumps.unique.right": "第一个不同的是格子 5。单凭这一格，就能断定哪个棋盘更重。",
  "jumps.unique.1": "从右往左比较。两个棋盘在 7 上都有一枚，这两枚互相抵消。",
  "jumps.unique.2": "第一个不同在格子 5：[blue:A 有一枚]，B 没有。",
  "jumps.unique.3":
    "[blue:A 在 5 上的一枚]比[orange:B 剩下的棋子加起来]还重。刚才已经看到，在终局里，某一格左边的棋子总比这一格上的一枚轻。",
  "jumps.unique.4": "任何两个不同的终局，都有这样的第一个不同之处。所以不同的终局绝不会一样重。",
  "jumps.ending.title": "一定会结束吗？",
  "jumps.ending.first":
    "每个棋盘都能跳到终局吗？这里只有两种走法：“合并”就是向右跳；“拆开”是先向左跳、再向右跳，把同格的两枚分开。请按一个“拆开”，看它怎么跳。",
  "jumps.ending.question": "继续合并和拆开，顺序随你选。你能永远走下去吗？",
  "jumps.ending.on-paper":
    "只许在任意位置合并相邻的两枚（0, 1 → 2），或拆开同格的两枚（0, 0 → −2, 1）。你能永远走下去吗？",
  "jumps.ending.offers": "合并与拆开",
  "jumps.ending.merge": "合并\n{square}, {next}",
  "jumps.ending.split": "拆开\n{square}",
  "jumps.ending.after-merge": "这次合并把两枚变成了一枚，现在剩下 {pieces} 枚。",
  "jumps.ending.after-split":
    "这次拆开跳了两次：先是 {square}\u00a0→\u00a0{far},\u00a0{near}，再是 {near},\u00a0{square}\u00a0→\u00a0{next}。棋子还是 {pieces} 枚。",
  "jumps.ending.hint": "一直走到无路可走。留意棋子的数目，再看看棋子最远能到右边的哪一格。",
  "jumps.ending.right":
    "不能再合并或拆开了，所以这是终局。只要只用合并和拆开，不论顺序如何，总会走到这一步。",
  "jumps.ending.merges":
    "合并让[blue:棋子数]减少，拆开则不改变它。所以六枚棋子最多合并五次。要想永远走下去，后面就只能一直拆开。",
  "jumps.ending.wall":
    "[blue:5 上的一枚]就比[orange:整个棋盘]还重，所以没有棋子能到那里。我们用一堵墙标出来。越往右重量越大，没有上限，所以每个棋盘都有这样一堵墙。",
  "jumps.ending.rightmost":
    "拆开从同一格拿走两枚：一枚向左两格，一枚向右一格。棋子都一样，所以每当[blue:最右边的棋子]参加拆开，都可以把向右的那枚算作它。它过不了墙，所以总有一刻再也不动。",
  "jumps.ending.others":
    "那一枚不再参加任何拆开，可以不看它。[blue:其余棋子中最右边的一枚]也会因为同样的理由停下，每一枚都是如此。所以拆开也会结束。",
  "jumps.ending.final":
    "所以每一局都会停下。这时不能合并，说明没有棋子相邻；不能拆开，说明没有棋子同格。[blue:这个棋盘]就是终局。",
  "jumps.recap.title": "回顾整个证明",
  "jumps.recap.question":
    "从同一个棋盘出发，为什么每条路线的终局都一样？我们分四步，把整个证明回顾一遍。",
  "jumps.recap.1": "跳跃不改变总重，因为[orange:相邻的两枚]和[blue:它们合成的那一枚]一样重。",
  "jumps.recap.2":
    "不同的终局不会一样重。从右往左看，在第一处不同的格子上，一个棋盘有[blue:一枚棋子]，它比[orange:另一个棋盘在这一格左边的全部棋子]还重。",
  "jumps.recap.3":
    "合并和拆开总能走到终局：合并会消耗棋子，拆开会被墙挡住。对[orange:开始的这个棋盘]来说，墙在 5，因为[blue:那里的一枚]就太重了。",
  "jumps.recap.4":
    "所以对[blue:任何起点]，恰好有[orange:一个终局]和它一样重。凡是到达终局的路线，都停在这个终局上。",
};
