// Paper, and the exercises.

export const print = {
  "print.moment": "A handout",
  "print.worksheet": "Print a worksheet",
  "print.blocked":
    "Printing did not start. If this page is shown inside another site, that site may block it: open the page in a tab of its own, and print there.",
  "print.name": "Name",
  "print.date": "Date",
  "print.answer": "Answer",
  "print.answers": "Answers",
  "print.no-answer": "The lesson gives no answer.",
  "print.damaged": "This scene cannot be printed. {reason}",
  "print.first-steps": "These are the first {shown} of {count} steps.",
  "print.label": "Print",
  "print.lesson": "The lesson as a worksheet",
  "print.hint": "A handout has the rules, this picture and whatever you have revealed.",
  "paper.jumps-rules":
    "Pieces stand on a strip of squares with no ends. A jump right takes one piece each from two neighbouring squares and puts one on the next square to their right: 3, 4 → 5. A jump left does the reverse: 5 → 3, 4. A board is final when no two pieces share a square or stand side by side.",
  "paper.trick-rules":
    "In each round the magician names a number K, and a finger secretly makes exactly K moves. A move goes up, down, left or right to a picture that is still there, and may go back. Then the magician removes pictures, but never the one under the finger.",
  "paper.goal": "The outlines and the numbers under the squares show the goal.",
  "paper.goal-board": "Turn the board into the goal, if that can be done.",
  "paper.after-moves": "This is the board after {moves} {moves|move|moves}.",
  "paper.find-final": "Which squares hold a piece on the final board?",
  "paper.find-plan":
    "Write a plan for this grid. Give each round one line, with the number of moves K and then the pictures to remove.",
  "paper.start": "The finger starts on picture {start}.",
  "paper.earlier": "Rounds so far: K = {moves}.",
  "paper.next": "This round: K = {moves}.",
  "paper.cross-out": "Cross out pictures that the finger cannot end on.",
  "paper.total": "Moves so far: {total}.",
  "paper.crowding": "Pieces on underlined squares are still too close.",
  "paper.two-jumps": "For example 0, 1 → 2 and 3 → 1, 2.",
  "exercises.menu": "Six exercises",
  "exercises.title": "{name}: six exercises",
  "exercises.final": "Make this board final. Which squares hold a piece then?",
  "exercises.final-answer":
    "Final board: {squares}. The shortest route takes {moves} {moves|jump|jumps}.",
  "exercises.board": "Can jumps turn this board into the goal? Show how, or say why not.",
  "exercises.board-yes": "Yes, in {moves} {moves|jump|jumps}: {route}.",
  "exercises.board-no":
    "No. The board ends on the final board {squares}, but the goal ends on {other}. No jump changes where a board ends.",
  "exercises.far":
    "Make this board final. How far right can a piece ever get, and why can it get no further?",
  "exercises.far-answer":
    "The furthest is square {furthest}, the rightmost square of the final board. Final board: {squares}. A single piece further right would weigh more than the whole board.",
  "exercises.flag":
    "Can a piece get to the flag on square {square}? How far right can a piece get?",
  "exercises.yes": "Yes.",
  "exercises.no": "No.",
  "exercises.first-round": "The finger starts on {start} and makes {moves} moves.",
  "exercises.later-round":
    "The finger started on {start} and has made {made} moves. Now it makes {moves} more.",
  "exercises.holes": "The finger cannot cross a hole.",
  "exercises.safe":
    "Mark every picture that it cannot end on, but do not remove them. On a screen, Hint rings the others.",
  "exercises.safe-answer": "Safe: {pictures}.",
  "exercises.even":
    "The finger has made {total} moves in all. That is even, so on a chessboard it is on the colour that it started on.",
  "exercises.odd":
    "The finger has made {total} moves in all. That is odd, so on a chessboard it is not on the colour that it started on.",
  "exercises.too-far":
    "{count|Picture|Pictures} {pictures} {count|has|have} the finger’s colour, but {count|is|are} too far away to reach.",
  "exercises.not-all":
    "If all of them were removed at once, the finger would have nowhere to move.",
  "paper.jumps-contest": "The contest asks which squares hold a piece on the final board.",
  "paper.trick-contest":
    "The contest asks for a plan that ends with one picture. Each round must remove a picture and leave the finger a way to move, and no K may be used twice.",
} as const;
