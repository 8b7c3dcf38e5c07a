// The lesson on Jumps.

export const jumpsLesson = {
  "jumps.chapter.game": "The game",
  "jumps.chapter.invariant": "The invariant",
  "jumps.chapter.one-end": "Why only one final board?",
  "jumps.figure.board": "Board {name}",
  "jumps.figure.row": "{name}: {stacks}.",
  "jumps.figure.start": "Start",
  "jumps.figure.end": "End",
  "jumps.figure.many": "Many pieces",
  "jumps.figure.one": "One piece",
  "jumps.figure.packed": "Packed board",
  "jumps.figure.other": "Another final board",
  "jumps.figure.weighs": "weighs",
  "jumps.figure.gap": "always a gap",
  "jumps.figure.short": "not enough weight",
  "jumps.figure.wall": "Wall",
  "jumps.figure.pieces": "Pieces:",
  "jumps.moves.title": "The two jumps",
  "jumps.moves.question":
    "Two pieces side by side can jump right: pieces on 0 and 1 become one piece on 2. One piece can jump left: a piece on 3 becomes two, on 1 and 2. Make one jump of each kind.",
  "jumps.moves.now-left": "That was a jump right. Now make a jump left, which any piece can do.",
  "jumps.moves.now-right":
    "That was a jump left. Now make a jump right, with two pieces that stand side by side.",
  "jumps.moves.hint":
    "Drag a piece two squares to the left to make two. To merge the pieces on 0 and 1, drag the one on 0 to square 2.",
  "jumps.moves.right": "These two jumps are the only moves in the game. Each one undoes the other.",
  "jumps.final.title": "Final boards",
  "jumps.final.question":
    "A board is called final when no two pieces share a square or stand side by side. Make jumps until this board is final.",
  "jumps.final.neighbours": "The board is not final yet, because some pieces stand side by side.",
  "jumps.final.shared": "The board is not final yet, because some pieces share a square.",
  "jumps.final.hint":
    "Merge pieces that stand side by side. If two share a square, jump one of them left, and then merge.",
  "jumps.final.right":
    "This board is final. Every piece stands alone, with an empty square on each side. You could still jump left, but we stop here.",
  "jumps.routes.title": "Two routes",
  "jumps.routes.question":
    "A route is a list of jumps. Routes A and B start from the same board, and make different jumps until it is final. Guess: will they end on the same board?",
  "jumps.routes.name": "Route {name}: {moves} {moves|jump|jumps}",
  "jumps.routes.ended": "Route {name}: final after {moves} jumps",
  "jumps.routes.same": "On the same board",
  "jumps.routes.different": "On different boards",
  "jumps.routes.wait": "Play both routes to the end, and you will see.",
  "jumps.routes.right":
    "Both routes end with pieces on {squares}. Is that luck? Next we look for something that no jump changes.",
  "jumps.fibonacci.title": "Giving pieces a weight",
  "jumps.fibonacci.question":
    "Give each piece a weight: the blue number below its square. These two weigh {a} and {b}, and will merge on square 5. What must a piece weigh there, so that the total stays the same?",
  "jumps.fibonacci.hint": "The new piece must weigh as much as the two old pieces together.",
  "jumps.fibonacci.right":
    "{a} + {b} = {sum}, so the jump keeps the total weight. Each of these weights is the sum of the two before it. They are called the Fibonacci numbers.",
  "jumps.fibonacci.wrong":
    "The jump takes away pieces that weigh {a} and {b}. A new piece that weighs {given} would change the total.",
  "jumps.weights.title": "Your own weights",
  "jumps.weights.question":
    "Now choose your own weights. Type a weight under each square, so that no jump changes the total. Then press ▶ to test them.",
  "jumps.weights.on-paper":
    "A piece weighs the number under its square. Find weights for squares 0 to 4, not all zero, so that no jump on these squares changes the total.",
  "jumps.weights.box": "Weight of a piece on square {square}",
  "jumps.weights.total": "Total weight",
  "jumps.weights.too-heavy": "Use a weight from −{most} to {most}.",
  "jumps.weights.broken":
    "The jump {jump} changes the total. It takes away weights of {a} and {b}, and puts down {c}.",
  "jumps.weights.kept":
    "The jump {jump} keeps the total, because it trades {a} and {b} for {c}. Play on to test the next jump.",
  "jumps.weights.zero":
    "With these weights every board weighs 0, so the total tells us nothing. Try other numbers.",
  "jumps.weights.hint":
    "Choose any weights for squares 0 and 1. Those two pieces merge on square 2, so what must a piece weigh there?",
  "jumps.weights.right":
    "The weights {weights} work: no jump on these squares changes the total. But what about the squares further left?",
  "jumps.weights.1":
    "These weights work because each is the sum of the two before it. For example, [orange:{a} and {b}] add up to [blue:{c}].",
  "jumps.weights.2":
    "The squares go on to the left. The weights on −1 and 0 must add up to the weight on 1. So a piece on −1 weighs {left}, because [orange:{left} and {a}] make [blue:{b}].",
  "jumps.weights.3":
    "Filled in like this, the weights do not stay above zero. [orange:A piece on square {square}] weighs {weight}.",
  "jumps.weights.4":
    "A board weighs the same with or without [orange:a piece that weighs nothing]. We want the total to tell us which final board we will get, so we look for weights that are positive on every square.",
  "jumps.weights.negative":
    "With [orange:a negative weight], pieces can cancel: −1 and 1 together weigh the same as an empty board. That is why we want weights that are positive on every square.",
  "jumps.golden.title": "Weights that stay positive",
  "jumps.golden.question":
    "Make each weight x times the one before, so that all stay positive: 1, x, x² on squares 0, 1, 2. The pieces on 0 and 1 weigh 1 + x before they jump, and x² after. Find the x that makes the two bars equal.",
  "jumps.golden.sides":
    "x = {x}. Before the jump, the two pieces weigh about {left}. After it, the one piece weighs about {right}.",
  "jumps.golden.low":
    "With this x, the jump loses weight: the new piece is lighter than the two old ones.",
  "jumps.golden.high":
    "With this x, the jump gains weight: the new piece is heavier than the two old ones.",
  "jumps.golden.hint":
    "Move the slider. At 1.5 the new piece is too light, and at 1.7 it is too heavy.",
  "jumps.golden.right":
    "The jump balances when x is about 1.62. The exact number with 1 + x = x² is called the golden ratio, and is written φ (“phi”).",
  "jumps.golden.slide": "Shift the jump",
  "jumps.golden.1":
    "On each square, a piece weighs about 1.62 times as much as on the square before. [orange:The pieces on 0 and 1] together weigh as much as [blue:the piece on 2].",
  "jumps.golden.2":
    "Here is the same jump, one square further right. All three weights are 1.62 times as large, so it still balances.",
  "jumps.golden.3":
    "Shift the jump anywhere, and it balances. To the left the weights get smaller and smaller, but they never reach zero.",
  "jumps.golden.4":
    "A jump left trades [blue:the one piece] back for [orange:the two]. So no jump, left or right, changes the total weight of a board.",
  "jumps.impossible.title": "Can it be done?",
  "jumps.impossible.question":
    "Try to get a piece to the flag on square 4. If you are sure that no route gets there, press “It’s impossible”.",
  "jumps.impossible.on-paper":
    "A piece weighs the number under its square. Can any route get a piece to the flag on square 4?",
  "jumps.impossible.weigh":
    "No piece has reached the flag yet. What did the whole board weigh at the start?",
  "jumps.impossible.hint":
    "The number under a square is the weight of one piece there. Compare the whole board with one piece on the flag.",
  "jumps.impossible.right":
    "No route gets there: the board always weighs 6, and one piece on 4 weighs 6.85.",
  "jumps.impossible.1":
    "[orange:The six pieces at the start] weigh 1 each. No jump changes the total, so the board will always weigh 6.",
  "jumps.impossible.2":
    "[blue:One piece on square 4] weighs 6.85. Every weight is positive, so other pieces could only add to that.",
  "jumps.impossible.3":
    "So [blue:that one piece] is heavier than [orange:our whole board], and no route can reach square 4.",
  "jumps.impossible.4":
    "A number that no move changes, like this total weight, is called an invariant. It tells you which endings are impossible, without trying every route.",
  "jumps.lighter.title": "Many against one",
  "jumps.lighter.question":
    "In four jumps, these five pieces can merge into one on square 7. Now take away the lightest, on −1. Are the other four together lighter or heavier than that one piece on 7?",
  "jumps.lighter.lighter": "Lighter",
  "jumps.lighter.equal": "The same",
  "jumps.lighter.heavier": "Heavier",
  "jumps.lighter.hint":
    "Press play, and watch the five pieces merge. Does any of those jumps change the total weight?",
  "jumps.lighter.right":
    "The four pieces are lighter. Together they weigh about 28.42, and one piece on 7 weighs about 29.03.",
  "jumps.lighter.wrong":
    "All five together weigh as much as one piece on 7. What happens when you take one of the five away?",
  "jumps.lighter.merge":
    "[orange:The five pieces] merge into [blue:one piece on 7]. No jump changes the weight, so the two bars are equal.",
  "jumps.lighter.less":
    "Take away the piece on −1, which weighs 0.62. Now [orange:the other four] weigh 0.62 less than the piece on 7.",
  "jumps.lighter.longer":
    "Put [orange:pieces on 6, 4, 2, 0, −2]. The pattern could go on to the left. We call this a packed board. One more piece on −3 would merge with −2, the new piece with 0, and so on, up to [blue:one piece on 7]. So a packed board is always lighter than that piece.",
  "jumps.lighter.partners":
    "Now take [orange:any final board’s pieces left of 7]. The nearest is on 6 or further left. They cannot touch, so the next is on 4 or further left, and so on. So each is no heavier than the matching piece of [blue:the packed board].",
  "jumps.lighter.any":
    "So this board is lighter too. Nothing here was special about 7. On any final board, [orange:all the pieces left of a square] together weigh less than [blue:one piece on that square].",
  "jumps.unique.title": "Two final boards",
  "jumps.unique.question":
    "Could two different final boards weigh the same? Compare these two, starting from the right. On which square do they first differ?",
  "jumps.unique.agree":
    "The boards agree on square {given}. Look for a square where only one of them has a piece.",
  "jumps.unique.outweighed":
    "The boards do differ on square {given}, but there is a difference further right.",
  "jumps.unique.hint":
    "Start on square 8 and go left. Stop where one board has a piece and the other has none.",
  "jumps.unique.right":
    "They first differ on square 5. That one square decides which board is heavier.",
  "jumps.unique.1":
    "Compare the two boards, starting from the right. Both have a piece on 7, so those two cancel.",
  "jumps.unique.2":
    "The first difference is on square 5. [blue:A has a piece there], and B has none.",
  "jumps.unique.3":
    "[blue:A’s piece on 5] is heavier than [orange:the rest of B together]. As we just saw, on a final board the pieces to the left of a square always weigh less than one piece on it.",
  "jumps.unique.4":
    "Any two different final boards have a first difference like this one. So two different final boards never weigh the same.",
  "jumps.ending.title": "Must it end?",
  "jumps.ending.first":
    "Can every board be made final? Here you have only two kinds of move. A merge is a jump right. A split separates two pieces on one square, by a jump left and then a jump right. Press a Split button, and watch.",
  "jumps.ending.question":
    "Go on merging and splitting, in any order you like. Can you keep going for ever?",
  "jumps.ending.on-paper":
    "You may only merge two neighbours (0, 1 → 2) or split two pieces on one square (0, 0 → −2, 1), on any squares. Can you keep going for ever?",
  "jumps.ending.offers": "Merges and splits",
  "jumps.ending.merge": "Merge\n{square}, {next}",
  "jumps.ending.split": "Split\n{square}",
  "jumps.ending.after-merge": "That merge turned two pieces into one, so {pieces} pieces are left.",
  "jumps.ending.after-split":
    "That split was two jumps: {square}\u00a0→\u00a0{far},\u00a0{near} and then {near},\u00a0{square}\u00a0→\u00a0{next}. There are still {pieces} pieces.",
  "jumps.ending.hint":
    "Play until no move is left. Watch the number of pieces, and how far to the right a piece gets.",
  "jumps.ending.right":
    "No merge or split is left, so the board is final. If you only merge and split, this always happens, in any order.",
  "jumps.ending.merges":
    "A merge lowers [blue:the number of pieces], and a split leaves it the same. So six pieces allow at most five merges. A game without end would have to go on with splits alone.",
  "jumps.ending.wall":
    "[blue:One piece on 5] would be heavier than [orange:this whole board], so no piece can get there. We mark that with a wall. Every board has a wall somewhere, because the weights grow without limit.",
  "jumps.ending.rightmost":
    "A split takes two pieces from one square. One goes two squares left, and one goes one square right. The pieces are all alike, so when [blue:the rightmost piece] is in a split, we may say that it is the one that goes right. It cannot pass the wall, so at some point it never moves again.",
  "jumps.ending.others":
    "That piece takes no part in any later split, so ignore it. [blue:The rightmost of the others] stops for the same reason, and so on for every piece. So the splits end too.",
  "jumps.ending.final":
    "So every game stops. Then no merge is left, which means that no pieces are neighbours. No split is left, which means that none share a square. [blue:The board] is final.",
  "jumps.recap.title": "The whole argument",
  "jumps.recap.question":
    "Why does every route from one start end on the same final board? Here is the whole argument, in four parts.",
  "jumps.recap.1":
    "No jump changes the total weight, because [orange:two neighbours] weigh as much as [blue:the piece that they merge into].",
  "jumps.recap.2":
    "No two final boards weigh the same. At their first difference from the right, one board has [blue:a piece] that is heavier than [orange:all the other board’s pieces to the left of it].",
  "jumps.recap.3":
    "Merges and splits always reach a final board. Merges use up pieces, and splits stop at a wall. For [orange:our start] the wall is at 5, because [blue:one piece there] would be too heavy.",
  "jumps.recap.4":
    "So for [blue:any start], exactly [orange:one final board] has the same weight. Every route that reaches a final board ends on that one.",
} as const;
