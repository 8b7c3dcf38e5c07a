// The chapter of the lesson on Jumps that teaches the method.

export const jumpsMethod = {
  "jumps.chapter.method": "The method",
  "jumps.split.title": "Two short cuts",
  "jumps.split.question":
    "A program needs a way to clear a crowded square. Use jumps to move the two pieces on 0 to −2 and 1. Then turn the three pieces on 5 into one on 3 and one on 7.",
  "jumps.split.closer":
    "That jump helps. You can fill the green outlines in {left} more {left|jump|jumps}.",
  "jumps.split.detour":
    "That jump leads away from the green outlines, which are now {left} {left|jump|jumps} away. You can undo it.",
  "jumps.split.hint":
    "A jump right needs two neighbours. Make a neighbour first, by jumping one piece of the stack to the left.",
  "jumps.split.right":
    "Both squares are clear. Two jumps are enough for the pair, and three jumps for the stack of three.",
  "jumps.split.why-left":
    "Start with the pair on 0. [orange:One piece jumps left], so the other now has a neighbour on −1.",
  "jumps.split.why-split":
    "[blue:The neighbours jump right], to 1. We call these two jumps Split: of a pair, one piece goes two squares left, and one goes one square right.",
  "jumps.split.why-again":
    "For the three on 5, begin with a Split. It leaves the third piece on 5, with [blue:a neighbour on 6].",
  "jumps.split.why-three":
    "[blue:One more jump right], which we call Merge, completes the rule Three: three pieces become two, one two squares left and one two squares right.",
  "jumps.towers.title": "Lower the towers",
  "jumps.towers.question":
    "The rule Three turns three pieces on 0 into one on −2 and one on 2. Use it on this tower of {pieces} as often as you can. How many pieces land on 2?",
  "jumps.towers.hint": "Divide {pieces} by 3, and leave out the remainder.",
  "jumps.towers.right":
    "The tower holds {landed} threes, so {landed} pieces land on 2, and {landed} on −2.",
  "jumps.towers.wrong":
    "Each group of three sends one piece to square 2. How many full groups are in {pieces}?",
  "jumps.towers.why-divide":
    "A program finds this with one division: 100 is 33 threes, with 1 left over. The piece that is left over stays on 0.",
  "jumps.towers.why-queue":
    "Any square with three or more pieces is a tower. New towers wait in a list, and are lowered in turn. The tower on −2 is next: it sends 11 pieces each way.",
  "jumps.towers.why-map":
    "This map shows every move. Time runs down, and darker means taller. At the line “Tidy up”, no square has more than two pieces.",
  "jumps.towers.why-quick":
    "Each use of Three leaves fewer pieces, so towers shrink fast. For 100 million pieces this method makes {moves} jumps, but it handles equal jumps together, in only {runs} batches.",
  "jumps.sweep.title": "Tidy up",
  "jumps.sweep.question":
    "To tidy up, a frame moves left along the squares. It tries Merge, then Three, then Split. Which rule does it use here?",
  "jumps.sweep.on-paper":
    "The towers are low. Now a frame moves along the squares, from right to left. On each square it tries Merge (0,\u00a01\u00a0→\u00a02), then Three (0,\u00a00,\u00a00\u00a0→\u00a0−2,\u00a02), then Split (0,\u00a00\u00a0→\u00a0−2,\u00a01), which needs an empty square on its left. After a rule it goes back to the rightmost new piece. Which rules does it use, and where do the pieces end?",
  "jumps.sweep.rules": "The three rules",
  "jumps.sweep.merge": "Merge {trade}",
  "jumps.sweep.three": "Three {trade}",
  "jumps.sweep.split": "Split {trade}",
  "jumps.sweep.start": "The frame is on {square}. No rule fits further right.",
  "jumps.sweep.back":
    "Good. The frame went back to the new piece on {back}, and a rule fits there.",
  "jumps.sweep.back-and-on":
    "Good. The frame went back to the new piece on {back}, then left to the first rule that fits, on {square}.",
  "jumps.sweep.waits": "The pair on {pair} has a left neighbour, so it must wait.",
  "jumps.sweep.no-merge": "Merge needs a neighbour on {right}, and that square is empty.",
  "jumps.sweep.no-three": "Three needs three pieces, and square {square} has only two.",
  "jumps.sweep.first-merge":
    "Merge is tried first, and it fits: {square} and {right} both hold a piece.",
  "jumps.sweep.first-three":
    "Three is tried before Split, and square {square} has enough pieces for it.",
  "jumps.sweep.hint":
    "Is there a piece just right of the frame? Then Merge. If not, count the pieces in the frame.",
  "jumps.sweep.right":
    "Split, Three and then Merge three times leave pieces on {squares}. No rule fits anywhere, so the board is final.",
  "jumps.sweep.bad-link": "These are not the rules that the method uses here.",
  "jumps.sweep.why-lower":
    "A program keeps a count for each square. It first lowers all the towers, like this one on 2.",
  "jumps.sweep.why-tidy":
    "Then put the frame on the rightmost piece. Try Merge, then Three, then Split. If none fits, move one square left.",
  "jumps.sweep.why-back":
    "After a rule, go back to its rightmost new piece. Here the new piece on 4 must merge with the one on 5.",
  "jumps.sweep.why-wait":
    "Use Split only if the square on its left is empty. The pair on 1 waits, because Merge on 0 will take one of the two.",
  "jumps.sweep.why-program":
    "Stop after the leftmost piece. That is the whole program! Write it, and test it under Check.",
  "jumps.shortest.title": "The shortest route",
  "jumps.shortest.question":
    "The method always gets there, but on some boards it wastes jumps. Can you make this board final in just {par} jumps?",
  "jumps.shortest.hint":
    "One of the rules Merge, Three and Split is enough here. Make its jumps one at a time.",
  "jumps.shortest.on-track":
    "You are still on a shortest route, with {left} {left|jump|jumps} to go.",
  "jumps.shortest.detour":
    "That jump leads away from the end. This way takes {moves} moves at best. Undo it, and try another.",
  "jumps.shortest.closer":
    "That jump helps, and leaves {left} to go. But an earlier jump was wasted, which makes {moves} in all.",
  "jumps.shortest.late":
    "The board is final, after {moves} moves. Some of your jumps cancelled each other. Undo, and try for {par}.",
  "jumps.shortest.right": "The pieces end on −2, 0 and 2 after three jumps. No route is shorter.",
  "jumps.shortest.why-left":
    "Every route ends on −2, 0 and 2. Further left, the squares start and end empty, so any jump that touches them must be undone later.",
  "jumps.shortest.why-first":
    "Square −2 must gain a piece. Of the other jumps, only [orange:0\u00a0→\u00a0−2,\u00a0−1] puts one there, so every route needs it.",
  "jumps.shortest.why-second":
    "Square −1 must end empty. Only [blue:−1,\u00a00\u00a0→\u00a01] takes its piece away without undoing the first jump.",
  "jumps.shortest.why-third":
    "Square 0 still has one piece too many, so [blue:0,\u00a01\u00a0→\u00a02] is needed too. On any board, working from the left like this finds the fewest jumps.",
} as const;
