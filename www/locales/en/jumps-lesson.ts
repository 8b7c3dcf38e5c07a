// The lesson on Jumps.

export const jumpsLesson = {
  "jumps.chapter.game": "The game",
  "jumps.chapter.invariant": "The invariant",
  "jumps.chapter.one-end": "Why one end",
  "jumps.moves.title": "The two jumps",
  "jumps.moves.question":
    "Two neighbours can jump right and become one. One piece can jump left and become two. Make one jump of each kind.",
  "jumps.moves.now-left": "That was a jump right. Now make a jump left: any piece can.",
  "jumps.moves.now-right": "That was a jump left. Now make a jump right: it needs two neighbours.",
  "jumps.moves.right": "Those are all the moves there are, and each is the reverse of the other.",
  "jumps.final.title": "Final boards",
  "jumps.final.question":
    "A board is final when no two pieces share a square or stand side by side. Make this one final.",
  "jumps.final.neighbours": "Not final yet: some pieces stand side by side.",
  "jumps.final.shared":
    "Not final yet: some pieces share a square. Sometimes the way on is to the left.",
  "jumps.final.right":
    "A final board: every piece stands alone, with an empty square on each side.",
  "jumps.routes.title": "Two routes",
  "jumps.routes.question":
    "Two different routes will make this board final. Predict: where do they end?",
  "jumps.routes.name": "Route {name}: {moves} {moves|jump|jumps}",
  "jumps.routes.ended": "Route {name}: final after {moves} jumps",
  "jumps.routes.same": "The same board",
  "jumps.routes.different": "Different boards",
  "jumps.routes.wait": "We shall see, once both have played to the end.",
  "jumps.routes.right":
    "Both end on {squares}. Is that luck, or does something stay the same on the way?",
  "jumps.routes.wrong":
    "One would think so, yet both end on {squares}. Does something stay the same on the way?",
  "jumps.weights.title": "What stays the same?",
  "jumps.weights.question":
    "A piece weighs the number under its square. Type weights so that no jump changes the total, and play to test them.",
  "jumps.weights.box": "Weight of a piece on square {square}",
  "jumps.weights.total": "Total weight",
  "jumps.weights.too-heavy": "Use a weight from −{most} to {most}.",
  "jumps.weights.broken":
    "The jump {jump} changes the total: it takes away {a} and {b}, and puts down {c}.",
  "jumps.weights.kept":
    "The jump {jump} keeps the total: it trades {a} and {b} for {c}. Will the next?",
  "jumps.weights.zero":
    "The total stays 0, but so would every board’s. Find weights that tell boards apart.",
  "jumps.weights.right":
    "{weights}: each is the sum of the two before. But going left, square {square} gets {weight}. Could all be positive?",
  "jumps.golden.title": "Weights that stay positive",
  "jumps.golden.question":
    "Powers stay positive, so let a piece on square p weigh xᵖ. The jump 0,\u00a01\u00a0→\u00a02 then trades 1\u00a0+\u00a0x for x². Find the x that balances the two.",
  "jumps.golden.sides": "x = {x}. Before the jump, 1 + x = {left}. After it, x² = {right}.",
  "jumps.golden.low": "With this x, the jump loses weight.",
  "jumps.golden.high": "With this x, the jump gains weight.",
  "jumps.golden.right":
    "The golden ratio φ\u00a0=\u00a01.618… balances: 1\u00a0+\u00a0φ\u00a0=\u00a0φ². Multiply by φᵖ, and so does every jump.",
  "jumps.lighter.title": "Many against one",
  "jumps.lighter.question":
    "With a spare piece on −1, those on 0, 2, 4 and 6 jump into one piece on 7. Against that piece, the four without the spare are…",
  "jumps.lighter.lighter": "Lighter",
  "jumps.lighter.equal": "The same",
  "jumps.lighter.heavier": "Heavier",
  "jumps.lighter.right":
    "{many} < {one}: they lack the spare. No final board is packed tighter, so its pieces left of any square weigh less than one piece on it.",
  "jumps.lighter.wrong":
    "All five together weigh as much as one piece on 7. Now take the spare away.",
  "jumps.unique.title": "Only one end",
  "jumps.unique.question":
    "Could two different final boards weigh the same? Here, one square settles which is heavier. Which square?",
  "jumps.unique.name": "Final board {name}",
  "jumps.unique.boards": "Final board A has pieces on {a}. Final board B has pieces on {b}.",
  "jumps.unique.agree": "On {square} the boards agree, so it favours neither.",
  "jumps.unique.outweighed": "They differ on {square}, but a heavier piece makes a difference too.",
  "jumps.unique.right":
    "The rightmost difference, here {square}, outweighs all to its left. So no two final boards weigh the same, and every route has the same end.",
  "jumps.ending.title": "Must it end?",
  "jumps.ending.question":
    "Left jumps can go on for ever. Now you may only merge two neighbours, or split a pair with two jumps. Can you keep going for ever?",
  "jumps.ending.offers": "Merges and splits",
  "jumps.ending.merge": "Merge {square}, {next}",
  "jumps.ending.split": "Split {square}",
  "jumps.ending.after-merge": "That merge left {pieces} pieces. How often can that happen?",
  "jumps.ending.after-split":
    "Still {pieces} pieces, but one got from {square} to {next}. How far right can a piece get?",
  "jumps.ending.right":
    "No: you always stop on a final board. Merges use up pieces. Splits add none and push one right, but no piece can outweigh the board. So the rightmost comes to rest, then the next.",
  "jumps.impossible.title": "Can it be done?",
  "jumps.impossible.question": "Get a piece to the flag on square {square}, if that can be done.",
  "jumps.impossible.weigh":
    "Not there yet. What did the board weigh at the start? What would one piece on {square} weigh?",
  "jumps.impossible.right":
    "No route gets there: the board always weighs {board}, and one piece on {square} weighs {piece}.",
  "jumps.impossible.moral":
    "A quantity that no move changes is an invariant. Here it is a weight; in the grid trick it is parity, odd or even. Both tell you about every route at once, without trying any.",
  "jumps.fibonacci.title": "Fibonacci weights",
  "jumps.fibonacci.question":
    "A piece weighs {a} on square 3, and {b} on square 4. What must it weigh on 5, if the jump 3,\u00a04\u00a0→\u00a05 is to keep the total?",
  "jumps.fibonacci.right":
    "{a} + {b} = {sum}: Fibonacci numbers. But on −2 a piece weighs nothing, so they cannot tell all final boards apart.",
  "jumps.fibonacci.wrong":
    "The jump takes away {a} and {b}. Putting down {answer} would change the total.",
  "jumps.weights.on-paper":
    "A piece weighs the number under its square. Now each weighs 1, so a jump changes the total. Find weights for squares 0 to 4 so that no jump among them does.",
  "jumps.ending.on-paper":
    "Left jumps can go on for ever. Now you may only merge two neighbours (0, 1 → 2) or split a pair (0, 0 → −2, 1), on any squares. Can you keep going for ever?",
} as const;
