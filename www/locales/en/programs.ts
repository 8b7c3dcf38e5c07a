// The code beside the picture, and finding a program's bug.

export const programs = {
  "code.language": "The method in words, or as a program",
  "method.lower": "1 Lower the towers",
  "method.lower-how":
    "A tower is three or more pieces. Towers wait in a queue, and new ones join its back. In a pass, each in turn loses all its threes.",
  "method.tidy": "2 Tidy up, from right to left",
  "method.tidy-how":
    "Use the first rule that fits, then look again to its right. Split needs an empty square on its left.",
  "method.three": "Three",
  "method.three-picture":
    "Three pieces on one square become two pieces, two squares away on each side.",
  "method.merge": "Merge",
  "method.merge-picture": "Two neighbours become one piece on the next square to the right.",
  "method.split": "Split",
  "method.split-picture":
    "Of two pieces on one square, one goes two squares left and one goes one square right.",
  "method.route-final":
    "First work out the final board. Then count the jumps that each square needs, and make only those. No route is shorter.",
  "method.route-board":
    "Compare the board with the goal, and count the jumps that each square needs. Make only those. No route is shorter.",
  "method.route-reach":
    "Work out which jumps bring a piece to the flag, and stop when it is there. A shorter route may exist.",
  "method.impossible":
    "This goal has no route. To find that out, make both the board and the goal final, and compare them from the right. The first difference shows which is heavier.",
  "method.spread": "1 All left jumps, from right to left",
  "method.gather": "2 All right jumps, from left to right",
  "method.left": "Jump left",
  "method.left-picture": "One piece becomes two, on the two squares to its left.",
  "method.right": "Jump right",
  "method.right-picture": "Two neighbours become one piece on the next square to the right.",
  "method.shrink": "1 Shrink the grid",
  "method.first-moves": "Name a number of moves, and let the finger make them.",
  "method.first-removal": "Remove the outer pictures that the finger cannot be on.",
  "method.peel": "2 Peel off the layers",
  "method.layers":
    "Pictures that are equally far from the last picture form a layer. On a chessboard, a layer has one colour.",
  "method.moves":
    "Name a new odd number of moves. The finger changes colour, so it cannot end on the outer layer.",
  "method.removal": "Remove the outer layer. Repeat until one picture is left.",
  "method.choices": "Why these numbers?",
  "method.why-first":
    "No K may pass 299. For N = 100, peeling all 198 layers would need odd K up to 495. So round 1 has K = N, which leaves the far corner out of reach, and removes that corner at once. Then N = 100 ends on exactly 299.",
  "method.this-size":
    "For N = {n}, round 1 has K = {n} and removes {count} {count|picture|pictures}. Then {rest} odd K are enough, and the last is {last}.",
  "method.why-two":
    "For N = 2 nothing is out of reach, and a round must remove a picture. So N = 2 has its own plan: 3 moves and remove 4, then 5 moves and remove 2 and 3.",
  "method.to-chapter": "Work this out in the lesson",
  "code.queue": "Towers waiting:",
  "code.queue-empty": "empty",
  "code.queue-length": "… {count} in all",
  "code.outside-contest":
    "This board is larger than the contest allows, so the program may need a longer array.",
  "code.other-route":
    "The program here follows the contest method, and the route on show is a different one.",
  "code.other-route-way": "Watch the contest method",
  "code.too-large":
    "The program follows the contest method, which is too long to show for this board.",
  "code.too-large-way": "Watch it on the example",
  "code.other-plan":
    "The program here prints a different plan: the diagonal one, for a square grid with no holes. It starts on picture 1 and keeps to SGU’s limits on K.",
  "code.other-plan-way": "Watch that plan",
  "check.unreadable": "Unreadable.",
  "source.for-output":
    "This looks like {language} source code, which the page cannot run. Run it yourself, and paste what it prints instead.",
  "source.for-input":
    "This looks like {language} source code, which the page cannot run. Paste a board here, and the program’s output in Check.",
  "ladder.open": "Find my bug",
  "ladder.close": "Close Find my bug",
  "ladder.title": "Find my bug: input {rung} of {count}",
  "ladder.how": "Run your program on this input, and paste its output below.",
  "ladder.copy": "Copy the input",
  "ladder.back": "Back to input {rung}",
  "ladder.next": "Next input",
  "ladder.done": "Your program passed all {count} inputs.",
  "ladder.again": "Start again",
  "ladder.changed":
    "Start again if you changed the program on the way. Other inputs may still break it.",
  "ladder.untested":
    "Passing says nothing about speed. The command line runs your program on many inputs, and times it:",
  "ladder.paste": "Paste the output here",
  "ladder.plan":
    "Paste or drop what your program printed: one line per round, with K and then the pictures removed.",
  "ladder.loss": "Find my bug uses its own inputs, so they have replaced your work here.",
  "rung.single": "One piece, which is final already.",
  "rung.example": "The contest’s example.",
  "rung.chain": "One Merge makes new neighbours, which must merge too.",
  "rung.ripple": "Each rule crowds squares that were already tidy, so they need another look.",
  "rung.far-left": "The answer reaches as far left as any can. Is your array long enough?",
  "rung.far-right": "The answer reaches as far right as any can. Is your array long enough?",
  "rung.heavy": "The total number of pieces does not fit in a 32-bit integer.",
  "rung.longest": "This input lists 10,000 squares, the most that the contest allows.",
  "rung.smallest": "On the smallest grid, no picture is too far for the finger to reach.",
  "rung.even":
    "When N is even, odd and even picture numbers do not match the chessboard’s colours.",
  "rung.odd": "N is odd again, and the plan needs more rounds.",
  "rung.medium": "The pictures’ numbers no longer fit in a byte.",
  "rung.large":
    "On a grid this large, a plan with too many rounds runs out of allowed values of K.",
  "rung.largest-odd": "The largest odd N.",
  "rung.largest": "The largest N. Is your array long enough?",
  "all.open": "All N…",
  "all.title": "All N at once",
  "all.how": "Make your program read N until the input ends, and run it on N = 2 to 100.",
  "all.label": "Its whole output (about 1.6 MB, so a file is easiest)",
  "all.right": "All {count} plans are right.",
  "all.some":
    "{right} of {count} plans {right|is|are} right. Choose an N to see its plan on the grid.",
  "all.missing":
    "{missing} {missing|plan is|plans are} missing. Does the program read until the input ends, and is this all that it printed?",
  "all.right-under": "The others are right under {rules}’s limits on K.",
  "all.unsure": "run this N alone",
  "all.unsure-key": "“?” marks a plan whose start or end is unclear. Run that N alone.",
  "all.guessed":
    "These lines are only a guess at the plan. To be sure, run your program on N = {size} alone.",
} as const;
