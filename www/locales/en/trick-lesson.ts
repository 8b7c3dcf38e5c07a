// The lesson on the grid trick.

export const trickLesson = {
  "trick.chapter.trick": "The trick",
  "trick.chapter.plan": "A plan",
  "trick.chapter.contest": "The contest",
  "trick.seen.moves":
    "After {total} {total|move|moves} the finger can be on {count} {count|picture|pictures}.",
  "trick.seen.round":
    "Round {round} had {moves} moves, and removed {count} {count|picture|pictures}.",
  "trick.seen.colour": "After {total} moves the finger is on {colour}.",
  "trick.choice.light": "Light",
  "trick.choice.dark": "Dark",
  "trick.choice.either": "Could be either",
  "trick.caught.title": "Beat the magician",
  "trick.caught.question":
    "After each round the magician removes pictures, without looking. Move the finger: can you be on one that goes?",
  "trick.caught.right":
    "Caught on picture {last}, as every finger is. How did the magician know where you were not?",
  "trick.marks.title": "Where can it be?",
  "trick.marks.question":
    "The finger starts on picture {start}. Mark every picture where it can be after {moves} {moves|move|moves}.",
  "trick.marks.next": "Now mark every picture where it can be after exactly {moves} moves.",
  "trick.marks.so-far": "The orange rings show where it can be after {moves} {moves|move|moves}.",
  "trick.marks.missing":
    "{missing} {missing|picture is|pictures are} still missing. The finger may go up, down, left or right, even back.",
  "trick.marks.wrong": "No walk of exactly {moves} {moves|move|moves} ends on picture {stray}.",
  "trick.marks.right":
    "A chessboard! Neighbours differ in colour, so every move changes the colour under the finger.",
  "trick.marks.marked": "marked",
  "trick.marks.list": "Marked: {pictures}.",
  "trick.odd.title": "Count the moves",
  "trick.odd.question":
    "After {earlier} moves the finger is on {from}. What colour is it on after {moves} more?",
  "trick.odd.right":
    "{earlier} + {moves} = {total}, odd, so {to}. An odd count changes the colour, and an even one keeps it. The magician only has to add.",
  "trick.odd.wrong":
    "Two moves bring the colour back. What is left of {moves} moves when you take away the pairs?",
  "trick.peel.title": "Peel a diagonal",
  "trick.peel.question":
    "Be the magician: after K more moves, pick and remove the diagonal beside the missing corner.",
  "trick.peel.right":
    "A diagonal is one colour, so the right K drives the finger off it. Peel on inwards, and every finger ends on picture {start}.",
  "trick.peel.won": "The whole trick works: every finger ends on picture {last}.",
  "trick.peel.partly": "Safe so far. Still left of that diagonal: {pictures}.",
  "trick.peel.cut":
    "Safe so far, but a way back to picture {start} is cut. Undo, and take only from the outside.",
  "trick.peel.undo": "Undo, and try again.",
  "trick.greedy.title": "A greedy magician",
  "trick.greedy.question":
    "After {first} moves this magician removes all the dark pictures, then asks for {second} more. What happens to the finger?",
  "trick.greedy.fine": "Nothing",
  "trick.greedy.finger-removed": "Its picture goes",
  "trick.greedy.finger-stuck": "It is stuck",
  "trick.greedy.right":
    "The finger is stuck, with no neighbour left. That is why a good plan peels from the outside in.",
  "trick.greedy.wrong":
    "The finger is on light, so its picture stays. But where can its next move go?",
  "trick.running-out.title": "Running out of K",
  "trick.running-out.question":
    "{rows} × {rows} has {diagonals} diagonals to peel. Each needs an odd K of its own, and the contest allows {leastMoves} to {mostMoves}. How many can be peeled?",
  "trick.running-out.right":
    "Only {completed}. The next K would be {next}, with {missing} diagonals still to go.",
  "trick.running-out.high": "Fewer. Count only the odd numbers: {first}, {second}, … {last}.",
  "trick.running-out.low":
    "More. Count the odd numbers {first}, {second}, … {last}, with both ends.",
  "trick.far.title": "A second clue",
  "trick.far.question":
    "Let round 1 have just {moves} moves. How much of the grid lies more than {moves} moves from the start?",
  "trick.far.none": "None of it",
  "trick.far.tenth": "About a tenth",
  "trick.far.half": "About half",
  "trick.far.right":
    "{count} pictures are too far, whatever their colour, and go at once. That leaves {diagonals} diagonals, and the last one’s K is {last}: just enough.",
  "trick.far.wrong":
    "The top right corner is {corner} moves away, and so is the bottom left. What lies beyond the line between them?",
  "trick.cheat.title": "One diagonal move",
  "trick.cheat.question":
    "The finger makes {moves} moves, but now one of them may be diagonal. How many pictures are then safe to remove?",
  "trick.cheat.key": "Rings: where it can be by the rules. Diamonds: after a diagonal move.",
  "trick.cheat.list": "With a diagonal move: {pictures}.",
  "trick.cheat.right":
    "None. A diagonal move keeps the colour, so the finger can be on any of the {count} pictures. The trick is dead.",
  "trick.cheat.wrong":
    "Step through all {moves} moves. Which pictures are left with no ring, and no diamond for a diagonal move?",
  "trick.parity.title": "What never changes",
  "trick.parity.question": "Move the finger, and watch the sum. What always stays the same?",
  "trick.parity.terms": "row {row} + column {column} + {total} {total|move|moves} = {sum}",
  "trick.parity.is-colour": "The colour",
  "trick.parity.is-sum": "The sum",
  "trick.parity.is-even": "That it is even",
  "trick.parity.not-colour": "Every move changes it. Keep watching:\n{sum}",
  "trick.parity.not-sum": "A move right adds 2. Keep watching:\n{sum}",
  "trick.parity.right":
    "Even or odd is parity. What no move changes is an invariant, like the weight in Jumps. In both, it rules endings out.",
  "trick.colours.title": "Three moves",
  "trick.colours.question":
    "The finger starts on {from}. What colour is it on after {moves} moves?",
  "trick.colours.right":
    "Neighbours always differ, so every move changes the colour, whichever way it goes.",
  "trick.colours.wrong": "Go through it one move at a time, and watch the colour under the rings.",
  "trick.fewest.title": "The fewest rounds",
  "trick.fewest.question":
    "Diagonals take {diagonal} rounds here. Aim at the middle, picture {last}, and in each round peel the pictures farthest from it. How many rounds does that take?",
  "trick.fewest.right":
    "{fewest}: one for each distance from the middle. Could a cleverer plan be shorter still?",
  "trick.fewest.high":
    "Fewer. How many moves is a corner from the middle? Each distance takes one round.",
  "trick.fewest.low":
    "More. A corner is {corner} moves from the middle, and each distance takes one round.",
  "trick.pacing.title": "The pacing finger",
  "trick.pacing.question":
    "This finger runs off in round 1, and then only paces back and forth. At most how many moves closer to picture {last} can a later round leave it?",
  "trick.pacing.seen":
    "After round {round} it is {distance} {distance|move|moves} from picture {last}.",
  "trick.pacing.right":
    "Just {gain}, whatever K is. Round 1 can leave it {lead} away, so no plan catches it there in fewer than 1\u00a0+\u00a0{lead}\u00a0=\u00a0{fewest} rounds.",
  "trick.pacing.wrong":
    "Go through the rounds. Where does pacing end after an even K, and after an odd K?",
  "trick.marks.pattern": "This is where it can be after {moves} moves. Do you know the pattern?",
  "trick.caught.on-paper":
    "Put a finger on picture {start} and make {moves} moves, each up, down, left or right. Try several ways. Where can it end?",
  "trick.caught.paper-answer": "Only on {pictures}. A magician knows that without looking.",
  "trick.peel.on-paper":
    "The finger is on a light picture. After how many more moves can you remove the whole diagonal beside the missing corner?",
  "trick.peel.paper-answer": "Any odd number.",
  "trick.parity.on-paper":
    "Move a finger from the start. After each move, add its row, its column and the moves so far. What always stays the same?",
  "trick.peel.gone":
    "Safe so far, but peeling ends on picture {start}, and you removed it. Undo, and keep it.",
} as const;
