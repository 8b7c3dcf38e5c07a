// The lesson on Jumps.

export const jumpsLesson = {
  "jumps.1.title": "The two jumps",
  "jumps.1.text":
    "Two neighbours can jump right and become one piece; one piece can jump left and become two. Choose a square, and make one jump of each kind.",
  "jumps.1.now-left": "That was a jump right. Now make a jump left: any piece can.",
  "jumps.1.now-right": "That was a jump left. Now make a jump right: it needs two neighbours.",
  "jumps.1.right": "Those are all the moves there are, and each undoes the other.",
  "jumps.2.title": "Final boards",
  "jumps.2.text":
    "A board is final when no two pieces share a square or stand side by side. The red marks show what is in the way. Make this board final.",
  "jumps.2.not-yet":
    "Not final yet. Neighbours can merge. To part two on one square, jump one of them left first.",
  "jumps.2.right": "Final: every piece has an empty square on each side.",
  "jumps.3.title": "Two routes",
  "jumps.3.text":
    "Here are two different ways to make this board final. Predict: where will they end?",
  "jumps.3.same": "On the same board",
  "jumps.3.different": "On different boards",
  "jumps.3.right":
    "Both end on {squares}, and so does every other route. Something must stay the same on the way.",
  "jumps.3.wrong": "One would think so. Play each route to its end, and compare the squares.",
  "jumps.4.title": "Weights that survive a jump",
  "jumps.4.text":
    "A piece weighs {a} on square 3, and {b} on square 4. What must it weigh on square 5, if the jump 3, 4 → 5 is to keep the total?",
  "jumps.4.right":
    "{a} + {b} = {sum}. Each weight is the sum of the two before: Fibonacci numbers. But left of 0 they reach zero and go negative, so they cannot tell all boards apart.",
  "jumps.4.wrong": "The jump takes away {a} and {b}. Putting down {answer} would change the total.",
  "jumps.5.title": "Weights that stay positive",
  "jumps.5.text":
    "Let a piece on square p weigh xᵖ. The jump 0, 1 → 2 trades 1 + x for x². Slide x until the two balance.",
  "jumps.5.lead": "x = {x}.",
  "jumps.5.sides": "Before the jump: 1 + x = {before}. After it: x² = {after}.",
  "jumps.5.low": "The jump loses weight. Try a larger x.",
  "jumps.5.high": "The jump gains weight. Try a smaller x.",
  "jumps.5.right":
    "Only the golden ratio φ = 1.618… balances, as φ² = φ + 1. With weights φᵖ, no jump changes the total.",
  "jumps.6.title": "Why there is only one end",
  "jumps.6.text":
    "The pieces on 0, 2, 4 and 6 are packed as tightly as a final board allows; the one on −1 is an extra. Without it, how does their weight compare with one piece on 7?",
  "jumps.6.lighter": "Lighter",
  "jumps.6.equal": "The same",
  "jumps.6.heavier": "Heavier",
  "jumps.6.right":
    "{many} is less than {one}. In a final board, all the pieces left of a square weigh less than one on it. So different final boards have different weights.",
  "jumps.6.wrong":
    "Press Play. With the extra piece, they merge into exactly one on 7. And without it?",
  "jumps.7.title": "Tall towers",
  "jumps.7.text":
    "A tower of 10⁸ takes {moves} jumps, so a program moves all its threes at once: three on p become one on p−2 and one on p+2. From this tower of {pieces}, how many land on square 2?",
  "jumps.7.right":
    "{landed} go each way, in one step of a program. Unloaded like this, the tower of 10⁸ is done in {runs} runs of equal jumps.",
  "jumps.7.wrong": "Each full three sends one piece to square 2. How many threes are in {pieces}?",
  "jumps.8.title": "The shortest solution",
  "jumps.8.text":
    "A shortest route never undoes a jump, and it can make all its left jumps first. Finish this board in {par} moves.",
  "jumps.8.on-track": "Still on a shortest route, with {left} to go.",
  "jumps.8.detour":
    "That jump will have to be undone: this way takes {moves} moves at best. Step back, and try another.",
  "jumps.8.right":
    "No route is shorter: the start and the end fix which jumps are needed, and you made no others.",
};
