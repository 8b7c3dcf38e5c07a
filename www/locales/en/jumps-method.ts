// The chapter of the lesson on Jumps that teaches the method.

export const jumpsMethod = {
  "jumps.chapter.method": "The method",
  "jumps.split.title": "Two short cuts",
  "jumps.split.question":
    "Now we plan a computer program that makes any board final. It needs short cuts for crowded squares. Move the two pieces on 0 to −2 and 1. Then turn the three on 5 into one on 3 and one on 7.",
  "jumps.split.closer":
    "That jump helps. You can fill the green outlines in {left} more {left|jump|jumps}.",
  "jumps.split.detour":
    "That jump leads away from the green outlines, which are now {left} {left|jump|jumps} away. You can undo it.",
  "jumps.split.hint":
    "A jump right needs two neighbours. Make a neighbour first, by jumping one of the pieces to the left.",
  "jumps.split.right":
    "Both squares are clear. Two jumps are enough for the pair, and three jumps for the three pieces.",
  "jumps.split.why-left":
    "Start with the pair on 0. [orange:One piece jumps left], so the other now has a neighbour on −1.",
  "jumps.split.why-split":
    "[blue:The neighbours jump right], to 1. We call these two jumps Split: of a pair, one piece goes two squares left, and one goes one square right.",
  "jumps.split.why-again":
    "For the three on 5, begin with a Split. It leaves the third piece on 5, with [blue:a neighbour on 6].",
  "jumps.split.why-three":
    "[blue:One more jump right], and the three pieces on 5 have become one on 3 and one on 7. We call this short cut Three. A single jump right is called Merge.",
  "jumps.towers.title": "Lower the towers",
  "jumps.towers.question":
    "The rule Three turns three pieces on 0 into one on −2 and one on 2. Use it on this tower of {pieces} as often as you can. How many pieces land on 2?",
  "jumps.towers.hint": "Divide {pieces} by 3, and leave out the remainder.",
  "jumps.towers.right":
    "The tower holds {landed} threes, so {landed} pieces land on 2, and {landed} on −2.",
  "jumps.towers.wrong":
    "Each group of three sends one piece to square 2. How many full groups are in {pieces}?",
  "jumps.towers.why-divide":
    "A square with three or more pieces is a tower. A program keeps a count for each square, and lowers a tower with one division: 100 is 33 threes, and 1 piece stays on 0.",
  "jumps.towers.why-queue":
    "Towers wait in a queue, at first from left to right, and we always lower the front one. When a square grows to three or more, it goes to the back. A tower that is already waiting keeps its place. Here the queue is −2, 2, so −2 sends 11 pieces to −4 and 11 to 0. The blue arrows show the last jump of each Three.",
  "jumps.towers.why-stops":
    "Then comes the tower on 2. Three is just a Split and a Merge, and we saw that those cannot go on for ever. So in the end the queue is empty.",
  "jumps.towers.why-map":
    "In this map, each row is the board at one moment, with the start at the top. A stronger colour means more pieces. At the line “Tidy up” the queue is empty, and no square has more than two.",
  "jumps.sweep.title": "Tidy up",
  "jumps.sweep.question":
    "The towers are gone, and now we tidy up. A box moves left along the squares. It tries Merge, then Three, then Split. Split is allowed only if the square left of the box is empty. Which rule does it use here?",
  "jumps.sweep.on-paper":
    "The towers are low. Now a box moves along the squares, from right to left. On each square it tries Merge (0,\u00a01\u00a0→\u00a02), then Three (0,\u00a00,\u00a00\u00a0→\u00a0−2,\u00a02), then Split (0,\u00a00\u00a0→\u00a0−2,\u00a01), which needs an empty square on its left. After a rule it moves to the rightmost new piece. Which rules does it use, and where do the pieces end?",
  "jumps.sweep.rules": "The three rules",
  "jumps.sweep.merge": "Merge {trade}",
  "jumps.sweep.three": "Three {trade}",
  "jumps.sweep.split": "Split {trade}",
  "jumps.sweep.start": "The box is on {square}. No rule fits further right.",
  "jumps.sweep.back":
    "Good. The box moved right, to the new piece on {back}, and a rule fits there.",
  "jumps.sweep.back-and-on":
    "Good. The box moved right, to the new piece on {back}. Then it went left until a rule fitted, on {square}.",
  "jumps.sweep.waits": "The pair on {pair} has a left neighbour, so it must wait.",
  "jumps.sweep.no-merge": "Merge needs a neighbour on {right}, and that square is empty.",
  "jumps.sweep.no-three": "Three needs three pieces, and square {square} has only two.",
  "jumps.sweep.first-merge":
    "Merge is tried first, and it fits: {square} and {right} both hold a piece.",
  "jumps.sweep.first-three":
    "Three is tried before Split, and square {square} has enough pieces for it.",
  "jumps.sweep.hint":
    "Is there a piece just right of the box? Then Merge. If not, count the pieces in the box.",
  "jumps.sweep.right":
    "Split, Three and then Merge three times leave pieces on {squares}. No rule fits anywhere, so the board is final.",
  "jumps.sweep.bad-link": "These are not the rules that the method uses here.",
  "jumps.sweep.why-tidy":
    "Start with the box on the rightmost piece. Try the rules in this order: Merge with the square on the right, Three, Split. Use the first that fits, once. If none fits, move one square left.",
  "jumps.sweep.why-back":
    "After a rule, move the box to the rightmost piece that the rule put down. Here Split on 4 made a new tower on 2, and Three on 2 then put a piece on 4. So the box is on 4.",
  "jumps.sweep.why-wait":
    "Use Split only if the square left of the box is empty. The pair on 1 waits, because Merge on 0 will take one of the two.",
  "jumps.sweep.why-right":
    "The box moves left only when no rule fits. After a rule it moves right, to the rightmost square that changed, so it checks the changed squares again. Here it went to 2, found no rule there, and came to 1. That is why no rule ever fits to the right of the box.",
  "jumps.sweep.why-final":
    "The rules are made of merges and splits, so they run out, and the box passes the leftmost piece. Now no rule fits anywhere. No pieces are neighbours, or Merge would fit. So every piece has an empty square on its left, and Split would fit on any pair. There are no pairs, so the board is final.",
  "jumps.cost.title": "Why the method is fast",
  "jumps.cost.question":
    "The contest’s largest input has a trillion pieces: 100 million on each of 10,000 squares. In one pass through the queue, every tower that is waiting has its turn. Guess: after how many passes is the queue empty?",
  "jumps.cost.about": "About {guess}",
  "jumps.cost.right": "It takes only {passes} passes. Let us see why.",
  "jumps.cost.chart": "Pieces on the board, after each pass",
  "jumps.cost.scale": "a thousand, a million, a billion, a trillion",
  "jumps.cost.passes": "passes",
  "jumps.cost.after": "after {pass} {pass|pass|passes}: {pieces}",
  "jumps.cost.why-third":
    "Put the pieces of each square in groups of three. At most two are left over on each of about 10,000 squares, or 20,000 in all. Subtract 20,000 from the number of pieces, and call the result the excess. At least that many pieces are in groups, and a pass turns each group of 3 into 2. So [blue:one pass] makes the excess at least a third smaller.",
  "jumps.cost.why-again":
    "This chart’s grey lines mark a trillion, a billion, a million and a thousand pieces. On this input a pass removes about half of the pieces, because many land on a waiting tower and take part in a second Three. [blue:After {later} passes], the trillion is down to about a billion.",
  "jumps.cost.why-few":
    "The excess starts below a trillion. After losing a third 46 times, it is below 10,000, so at most 30,000 pieces remain. Each tower that we lower after that removes at least one of them. A pass lowers at most one tower on each of about 10,000 squares. So we lower at most about 46 × 10,000 + 30,000 towers, or half a million. Here the queue is empty after [blue:{passes} passes].",
  "jumps.cost.why-tidy":
    "Tidying up is quick too. A Merge or a Three removes a piece, so there are fewer of them than pieces. Some Splits lead straight to a Merge, so there are no more of those than Merges. Any other Split leaves its square and the one on its left empty, so the next rule is at least two squares further left. These Splits are few too: the box has only about 10,000 squares to cross, plus one or two squares each time another rule moves it right. [blue:These {left} pieces] need {rules} rules in all.",
  "jumps.cost.why-queue":
    "The order matters. [blue:A queue lowers {towers} towers] in all. Suppose that we took the newest tower first, which programmers call a stack. We would lower the same squares again and again. The page is counting that work now, and it will reach hundreds of times as many towers. That is too slow for the contest. Making every single jump by itself would be far slower still.",
  "jumps.cost.why-program":
    "Now write the program. It reads the number of occupied squares, and then a line for each: the square and its number of pieces. Keep 64-bit counts for squares −100 to 10,100, which is plenty: every contest answer lies between −40 and 10,040. Lower the towers, tidy up, and print the occupied squares from left to right. For this board, that is {answer}.",
  "jumps.shortest.title": "The shortest route",
  "jumps.shortest.question":
    "The method always reaches the final board, but it does not promise the shortest route. This board needs only {par} jumps. Can you find them?",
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
    "Every route ends on −2, 0 and 2. Look at the leftmost square that a route ever uses. If that is −3, [orange:a jump from −1] put a piece there, and only the jump back can remove it. The two cancel, so a shortest route never goes left of −2.",
  "jumps.shortest.why-first":
    "Square −2 must gain a piece. Without going further left, only [orange:the jump from 0 to −2 and −1] puts one there, so every shortest route has that jump.",
  "jumps.shortest.why-second":
    "Square −1 must end empty. Only [blue:−1,\u00a00\u00a0→\u00a01] takes its piece away without undoing the first jump.",
  "jumps.shortest.why-third":
    "Square 0 still has one piece too many, so [blue:0,\u00a01\u00a0→\u00a02] is needed too. So no route has fewer than three jumps.",
  "jumps.shortest.why-any":
    "On any board, this count from the left gives a number of jumps that no route can beat. Some route always needs just that many. We do not prove that here, but the manual does, under Mathematics.",
} as const;
