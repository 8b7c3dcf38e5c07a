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
  "print.hint": "A handout has the rules, this picture and what you have revealed.",
  "paper.jumps-rules":
    "Pieces stand on a strip of squares with no ends. A jump right takes one piece each from two neighbouring squares and puts one on the next square to their right: 3, 4 → 5. A jump left does the reverse: 5 → 3, 4. A board is final when no two pieces share a square or stand side by side.",
  "paper.trick-rules":
    "In each round the magician names a number K, and a finger secretly makes exactly K moves. A move goes up, down, left or right to a picture that is still there, and may go back. Then the magician removes pictures, but never the one under the finger.",
  "paper.goal": "The goal is outlined, with its counts under the squares.",
  "paper.goal-board": "Turn the board into the goal, if that can be done.",
  "paper.after-moves": "The board after {moves} {moves|move|moves}.",
  "paper.find-final": "Which squares does its final board occupy?",
  "paper.find-plan":
    "Write a plan for this grid: one line per round, with K and then the pictures removed.",
  "paper.start": "Start: picture {start}.",
  "paper.earlier": "Rounds so far: K = {moves}.",
  "paper.next": "This round: K = {moves}.",
  "paper.cross-out": "Cross out pictures that the finger cannot end on.",
  "paper.total": "Moves so far: {total}.",
  "paper.crowding": "The underlined squares are not final yet.",
  "paper.two-jumps": "For example 0, 1 → 2 and 3 → 1, 2.",
  "exercises.menu": "Six exercises",
  "exercises.title": "{name}: six exercises",
  "exercises.final": "Make this board final. Which squares hold a piece then?",
  "exercises.final-answer":
    "Final board: {squares}. The shortest route takes {moves} {moves|jump|jumps}.",
  "exercises.board": "Can jumps turn this board into the goal? Show how, or say why not.",
  "exercises.board-yes": "Yes, in {moves} {moves|jump|jumps}: {route}.",
  "exercises.board-no":
    "No. The board ends on the final board {squares}, and the goal on {other}. No jump changes where a board ends.",
  "exercises.far":
    "Make this board final. How far right can any route get a piece, and why no further?",
  "exercises.far-answer":
    "The furthest is square {furthest}, the rightmost of the final board. Final board: {squares}. One piece further right would outweigh all of it.",
  "exercises.flag": "Can a piece get to the flag on square {square}? How far right can one get?",
  "exercises.yes": "Yes.",
  "exercises.no": "No.",
  "exercises.first-round": "The finger starts on {start} and makes {moves} moves.",
  "exercises.later-round":
    "The finger started on {start} and has made {made} moves. Now it makes {moves} more.",
  "exercises.holes": "It cannot cross a hole.",
  "exercises.safe":
    "Mark every picture that it cannot end on, but remove none. On a screen, Hint then rings all the others.",
  "exercises.safe-answer": "Safe: {pictures}.",
  "exercises.even":
    "After {total} moves, an even number, the finger is on the chessboard colour of its start.",
  "exercises.odd":
    "After {total} moves, an odd number, the finger is off the chessboard colour of its start.",
  "exercises.too-far":
    "{pictures} {count|has|have} the finger’s colour, but {count|is|are} too far.",
  "exercises.not-all": "Removing all at once would strand the finger.",
} as const;
