// The lesson on the grid trick.

export const trickLesson = {
  "trick.chapter.trick": "The trick",
  "trick.chapter.plan": "A plan",
  "trick.chapter.contest": "The contest",
  "trick.seen.moves":
    "After {total} {total|move|moves}, there {count|is|are} {count} {count|picture|pictures} where the finger can be.",
  "trick.seen.round":
    "Round {round} had {moves} moves, and removed {count} {count|picture|pictures}.",
  "trick.seen.colour": "After {total} moves in all, the finger is on a {colour} picture.",
  "trick.choice.light": "Light",
  "trick.choice.dark": "Dark",
  "trick.choice.either": "Could be either",

  "trick.caught.title": "Beat the magician",
  "trick.caught.question":
    "In each round a magician says a number. You move the finger that many times, up, down, left or right. Then the magician removes pictures without looking. You win if your picture is removed.",
  "trick.caught.hint":
    "Move to a picture above, below or beside the finger. You may go back. Try to end a round in a corner.",
  "trick.caught.right":
    "The magician wins. The finger ends on picture {last}, whichever way you go. How did the magician know which pictures were safe to remove?",
  "trick.caught.on-paper":
    "Put a finger on picture {start} and make {moves} moves, each up, down, left or right. Try several ways. Where can it end?",
  "trick.caught.paper-answer":
    "It can end only on {pictures}. A magician knows that without looking.",

  "trick.marks.title": "Where can it be?",
  "trick.marks.question":
    "On this grid the finger starts on picture {start}. Mark every picture where it can be after {moves} {moves|move|moves}.",
  "trick.marks.next": "Now mark every picture where the finger can be after exactly {moves} moves.",
  "trick.marks.so-far":
    "The orange rings show where it can be after {moves} {moves|move|moves}. A small tag “1” means that the finger can be there after 1 move.",
  "trick.marks.hint":
    "Look at each picture where the finger can be now. Mark the pictures above it, below it and beside it.",
  "trick.marks.missing":
    "{missing} {missing|picture is|pictures are} still missing. The finger may go up, down, left or right, even back.",
  "trick.marks.wrong": "No walk of exactly {moves} {moves|move|moves} ends on picture {stray}.",
  "trick.marks.pattern":
    "A tag such as “1, 3” means that the finger can be there after 1 move, or after 3. Can you see a pattern in all {moves} moves?",
  "trick.marks.right": "No picture has both an odd tag and an even tag.",
  "trick.marks.marked": "marked",
  "trick.marks.list": "Marked: {pictures}.",
  "trick.marks.never-both":
    "The finger can be on [blue:some pictures after 1 or 3 moves], and on [orange:others after 2 moves]. No picture is in both groups.",
  "trick.marks.chessboard":
    "Now we colour the marks for 1 and 3 moves dark, and leave the rest light. Your marks make a chessboard!",
  "trick.marks.neighbours":
    "On a chessboard, pictures that share a side have different colours. So [blue:every move] changes the colour under the finger.",

  "trick.colours.title": "Three moves",
  "trick.colours.question":
    "This time the finger starts in the corner of the chessboard, on a {from} picture. Which colour is it on after {moves} moves?",
  "trick.colours.hint":
    "Every move changes the colour. Say the colour after move 1, and then after move 2.",
  "trick.colours.right": "The finger is on a {to} picture, whichever way it goes.",
  "trick.colours.wrong":
    "Go through the moves one at a time, and watch the colour under the rings.",
  "trick.colours.one": "Move 1 takes [orange:the finger] from light to dark.",
  "trick.colours.two": "Move 2 takes [orange:the finger] back to light, whichever way it goes.",
  "trick.colours.three":
    "Move 3 takes it to dark again. Without looking, the magician knows that it is not on [blue:a light picture].",
  "trick.colours.corner":
    "The magician has a second clue. Now the finger has made a fourth move. In 4 moves, it cannot reach [blue:the three pictures in the far corner].",

  "trick.colours.removed":
    "The finger cannot be that far away, so the magician removes [blue:all three]. That ends round 1.",
  "trick.odd.title": "Count the moves",
  "trick.odd.question":
    "Round 1 had {earlier} moves, and removed the far corner. The finger is on a {from} picture. Which colour is it on after {moves} more moves?",
  "trick.odd.hint": "Two moves bring the colour back. Split the {moves} moves into pairs.",
  "trick.odd.right": "The finger is on a {to} picture, because {moves} is an odd number.",
  "trick.odd.wrong":
    "Every move changes the colour, whichever way it goes. Count the {moves} changes, starting from {from}.",
  "trick.odd.pair":
    "Two moves change the colour twice, so [orange:the finger] is back on light. [blue:The arrows] show one way to go.",
  "trick.odd.even":
    "[blue:Two more moves] bring [orange:the finger] to light again. Any even number of moves keeps the colour.",
  "trick.odd.left-over":
    "[blue:The fifth move] takes [orange:the finger] to dark. Any odd number of moves changes the colour.",
  "trick.odd.total":
    "So the magician only adds up the moves: {earlier}\u00a0+\u00a0{moves}\u00a0=\u00a0{total}. The total is odd, so the finger is on dark. The magician can remove [blue:the light pictures farthest from the start].",

  "trick.parity.title": "What never changes",
  "trick.parity.question":
    "The grid is whole again. Rows and columns count from 1, at the top left. Move the finger. We add its row, its column and the moves so far. Which of these is always true?",
  "trick.parity.on-paper":
    "Move a finger from the start. After each move, add its row, its column and the moves so far. What always stays the same?",
  "trick.parity.terms": "row {row} + column {column} + {total} {total|move|moves} = {sum}",
  "trick.parity.removed": "The magician has removed some pictures, and we go on counting:",
  "trick.parity.hint": "Make a few moves, and write down each sum. Do you ever get 3, 5 or 7?",
  "trick.parity.is-colour": "The colour never changes",
  "trick.parity.is-sum": "The sum never changes",
  "trick.parity.is-even": "The sum is even",
  "trick.parity.not-colour": "Every move changes the colour. Keep watching:\n{terms}",
  "trick.parity.not-sum": "A move to the right adds 2 to the sum. Keep watching:\n{terms}",
  "trick.parity.right": "The sum can grow, but it is always an even number.",
  "trick.parity.start":
    "Now a tag shows row + column. At [blue:the start], the tag is 2 and the moves are 0. The sum is 2.",
  "trick.parity.onward":
    "[blue:A move right or down] adds 1 to the tag and 1 to the moves. The sum grows by 2.",
  "trick.parity.back":
    "[blue:A move left or up] takes 1 from the tag and adds 1 to the moves. The sum stays the same.",
  "trick.parity.named":
    "[blue:The tag is 3], and we have made 3 moves. The sum is 6, still even. Being even or odd is called parity. Something that no move changes, like this parity, is called an invariant.",
  "trick.parity.use":
    "An invariant shows where the finger cannot end. [blue:An even tag] plus 3 moves is odd, but the sum is always even. So no route of 3 moves ends on an even tag.",

  "trick.peel.title": "Remove a diagonal",
  "trick.peel.question":
    "Now you are the magician. K is the number of moves that you ask for in a round. Here it must be at least 4, and no K can be used twice. Choose K, then remove the diagonal of pictures 8, 11 and 14.",
  "trick.peel.corner":
    "Round 1 removed the corner, because {total} moves cannot reach it. The finger is on {colour}. Tap pictures to pick them.",
  "trick.peel.hint":
    "The diagonal is light, so the finger must end on dark. Does that take an even K or an odd K?",
  "trick.peel.even":
    "K = {moves} is even, so the finger ends back on {from}, the colour that it started the round on.",
  "trick.peel.odd": "K = {moves} is odd, so the finger goes from {from} to {other}.",
  "trick.peel.right": "The diagonal has gone, and the finger cannot have been on it.",
  "trick.peel.won": "The whole trick works: every finger ends on picture {last}.",
  "trick.peel.partly": "That was safe. These pictures of the diagonal are still there: {pictures}.",
  "trick.peel.cut":
    "That was safe, but some pictures now have no way back to picture {start}. Undo, and remove only from the outside.",
  "trick.peel.gone":
    "That was safe, but this plan ends on picture {start}, and you removed it. Undo, and keep it.",
  "trick.peel.walk": "The arrows show a way there. Any spare moves go back and forth.",
  "trick.peel.undo": "Undo, and try again.",
  "trick.peel.on-paper":
    "The far corner was out of reach, and has gone. The finger is on a light picture. After how many more moves is it safe to remove pictures 8, 11 and 14?",
  "trick.peel.paper-answer":
    "Any odd number of moves will do. The number of moves in a round is called K.",
  "trick.peel.one-colour":
    "[blue:A diagonal] has only one colour. This one is light. Before this round, [orange:the finger] is on light too.",
  "trick.peel.driven-off":
    "An odd K changes the colour. After K = 5 moves, [orange:the finger] is on dark, so [blue:the diagonal] can go.",
  "trick.peel.next":
    "The finger is now on dark, like [blue:the next diagonal]. Another odd K moves it to light. We have used 5, so we take 7.",
  "trick.peel.inwards":
    "Each odd K removes one more diagonal, until only [blue:picture {start}] is left. The finger must be there.",

  "trick.greedy.title": "A greedy magician",
  "trick.greedy.question":
    "After {first} moves on this 3\u00a0×\u00a03 grid, a magician removes all the dark pictures, and asks for {second} more moves. What happens to the finger?",
  "trick.greedy.hint":
    "Put your own finger on a light picture, and imagine that the dark ones have gone.",
  "trick.greedy.fine": "Nothing",
  "trick.greedy.finger-removed": "Its picture is removed",
  "trick.greedy.finger-stuck": "It is stuck",
  "trick.greedy.not-fine":
    "The finger has more moves to make. Choose a light picture, and try to make one move from it.",
  "trick.greedy.not-removed":
    "After {first} moves the finger is on a light picture, and only dark ones are removed. What about its next move?",
  "trick.greedy.right":
    "The finger is stuck, so the trick fails. Its own picture stays, but it has no picture to move to.",
  "trick.greedy.safe":
    "After {first} moves [orange:the finger] is on light, so it is not on any of [blue:the dark pictures].",
  "trick.greedy.no-way":
    "But [blue:every move] from a light picture leads to a dark one, and those have all gone.",
  "trick.greedy.inwards":
    "Let us put the pictures back. A good plan removes one diagonal at a time, from the outside. Each picture that is left still has [blue:a way back to the start], so the finger can always move.",

  "trick.cheat.title": "One diagonal move",
  "trick.cheat.question":
    "On this 3\u00a0×\u00a03 grid the finger makes {moves} moves. This time it may cheat: one of those moves may be diagonal. How many pictures are then safe to remove?",
  "trick.cheat.hint":
    "Does a diagonal move change the colour? Find the colours that the finger can end on, with and without one.",
  "trick.cheat.key":
    "Rings show where an honest finger can be. Diamonds show where it can be after cheating.",
  "trick.cheat.list": "With a diagonal move: {pictures}.",
  "trick.cheat.right": "No picture is safe. The finger can be on any of the {count} pictures.",
  "trick.cheat.wrong":
    "Press ▶ to go through all {moves} moves. A diamond shows where a cheating finger can be. Which pictures have no ring and no diamond?",
  "trick.cheat.keeps":
    "[blue:A diagonal move] is different from the others, because it keeps the colour.",
  "trick.cheat.honest":
    "The colour under [orange:an honest finger] changes {moves} times, so it ends on a dark picture.",
  "trick.cheat.cheating":
    "The colour under [blue:a finger that cheats once] changes only twice, so it ends on a light picture.",
  "trick.cheat.anywhere":
    "The magician does not know whether the finger was [orange:honest] or [blue:cheated]. The trick works only if every move changes the colour.",

  "trick.recap.title": "The whole trick",
  "trick.recap.question":
    "Here is the whole trick once more, on a 4\u00a0×\u00a04 grid. Try to say in your own words why it works, and then continue.",
  "trick.recap.on-paper": "Explain in your own words why the trick works on this grid.",
  "trick.recap.colour": "On a chessboard, [blue:every move] changes the colour.",
  "trick.recap.total":
    "So the total of the moves tells the colour. After 4 moves, or any even total, [orange:the finger] is not on [blue:dark].",
  "trick.recap.safe":
    "Nor can the finger be on a picture that is too far away. In 4 moves it cannot reach [blue:the far corner], so the magician removes that first.",
  "trick.recap.peel":
    "An odd K takes [orange:the finger] off [blue:the outer diagonal]. The magician removes only this diagonal, so that the finger can still move.",
  "trick.recap.end":
    "Repeat with a new odd K each time, and every finger ends on [blue:picture {start}].",

  "trick.running-out.title": "Running out of K",
  "trick.running-out.question":
    "A {rows} × {rows} grid has {all} diagonals, and {diagonals} must go. Suppose that every round removes just one, even round 1. Each needs its own odd K, from {leastMoves} to {mostMoves}. We have removed {peeled} diagonals. How many can we remove in all, counting those?",
  "trick.running-out.hint":
    "There are {allowed} numbers from {leastMoves} to {mostMoves}. How many of them are odd?",
  "trick.running-out.right":
    "We can remove only {completed} diagonals. The next K would be {next}, with {missing} diagonals still to remove.",
  "trick.running-out.high":
    "Fewer than that. Count only the odd numbers: {first}, {second}, … {last}.",
  "trick.running-out.low":
    "More than that. Count the odd numbers {first}, {second}, … {last}, including the first and the last.",
  "trick.running-out.each":
    "The first {peeled} diagonals use up the odd K from {first} to {reached}. [blue:The next diagonal] needs a new one.",
  "trick.running-out.half":
    "The contest allows {allowed} values of K, and half of them are odd. They are enough for {completed} diagonals.",
  "trick.running-out.left":
    "[blue:These {missing} diagonals] are left, with no odd K to remove them. The plan needs a faster start.",

  "trick.far.title": "Out of reach",
  "trick.far.question":
    "Start again on the whole grid, and let round 1 have {moves} moves. Make a guess: how much of the grid is too far away for the finger to reach?",
  "trick.far.hint":
    "The top right corner is {corner} moves from the start, and so is the bottom left. Imagine a line between them.",
  "trick.far.none": "None of it",
  "trick.far.tenth": "About a tenth",
  "trick.far.half": "About half",
  "trick.far.right": "About half of the grid is out of reach: {count} pictures.",
  "trick.far.reach":
    "A move takes [orange:the finger] only one diagonal further. After {moves} moves it cannot be in [blue:the far triangle], on either colour.",
  "trick.far.at-once":
    "So round 1 removes that whole triangle, which is 98 diagonals. [blue:Another {diagonals} diagonals] must still go. Round 1 used an even K, so every odd K is still free.",
  "trick.far.enough":
    "There are {diagonals} odd K for {diagonals} diagonals. The last round has K = {last}, so the plan just fits.",
  "trick.program.title": "The whole program",
  "trick.program.question":
    "A program reads N and prints a plan. Every K must be from N to 299, no K may repeat, and every round must remove a picture. Here N\u00a0=\u00a0{n}, and round 1 had K\u00a0=\u00a0{n}. What is the smallest K that lets round 2 remove the outer diagonal?",
  "trick.program.hint":
    "The finger can be on the outer diagonal now, so it must change colour. Which K are still free?",
  "trick.program.right":
    "K\u00a0=\u00a0{second} is the smallest odd number that is allowed and still free.",
  "trick.program.wrong":
    "K must be odd, so that the finger changes colour. It must be at least {n}, and round 1 has used {n}. Take the smallest such number.",
  "trick.program.numbers":
    "Count rows and columns from 1. The picture in row r and column c has the number (r\u00a0−\u00a01)\u00a0×\u00a0N\u00a0+\u00a0c. This time its tag shows its distance from [blue:the start], which is r\u00a0+\u00a0c\u00a0−\u00a02.",
  "trick.program.first":
    "Round 1 has K\u00a0=\u00a0N. It removes [blue:every picture whose distance is more than N], since [orange:the finger] cannot get that far.",
  "trick.program.others":
    "Each further round removes one diagonal: first [blue:distance N], then N\u00a0−\u00a01, and so on down to 1. After N moves the finger is on the same colour as that first diagonal, so an odd K takes it off. Use the odd numbers above N in turn, here 7, 9, 11, 13 and 15.",
  "trick.program.two":
    "For N\u00a0=\u00a02, no picture is further than 2. Round 1 would remove nothing, which is not allowed. So leave that round out: K\u00a0=\u00a03 removes picture 4, and then K\u00a0=\u00a05 removes pictures 2 and 3.",
  "trick.program.print":
    "Print a line for each round: its K, and then its pictures, with spaces between. For N\u00a0=\u00a0{n} the first line is “{line}”. That is the whole program. Write it in any language, and check its plans.",

  "trick.fewest.title": "The fewest rounds",
  "trick.fewest.question":
    "On this 5 × 5 grid K must be at least 5. Our old plan takes {diagonal} rounds: one for the far corner, then one for each diagonal. A new plan always removes the pictures farthest from picture {last}. How many rounds does it take?",
  "trick.fewest.hint":
    "Count the moves from a corner to picture {last}. After one round, how far away is the farthest picture?",
  "trick.fewest.right": "It takes {fewest} rounds, one for each distance from the middle.",
  "trick.fewest.high":
    "Fewer than that. One round removes all the pictures that are equally far from the middle.",
  "trick.fewest.low":
    "More than that. A corner is {corner} moves from the middle, and each round comes one move closer.",
  "trick.fewest.distance":
    "Each tag shows a picture’s distance: the fewest moves from there to the middle. [blue:The corners] are farthest, so they go first.",
  "trick.fewest.one-colour":
    "[blue:Pictures at the same distance] have the same colour, just like a diagonal. Choose K so that [orange:the finger] ends on the other colour. Then remove them all.",
  "trick.fewest.count":
    "The distances 4, 3, 2 and 1 take {fewest} rounds, and leave [blue:the middle]. Could a cleverer plan be shorter still?",

  "trick.pacing.title": "The pacing finger",
  "trick.pacing.question":
    "Could a plan be shorter? It must bring every finger to picture {last}, even a slow one. From round 2 on, this finger picks one neighbour in each round, and only goes there and back. At most how many moves closer can it get in one round?",
  "trick.pacing.hint":
    "Go back and forth between two pictures yourself. Where are you after 6 moves, and after 7?",
  "trick.pacing.seen":
    "After round {round} the finger is {distance} {distance|move|moves} from picture {last}.",
  "trick.pacing.right": "A round brings it at most {gain} move closer, however large K is.",
  "trick.pacing.wrong":
    "Go through the rounds, and watch how far the finger is from picture {last} after each.",
  "trick.pacing.lead":
    "Whatever K is, a finger can end round 1 on or beside the top right corner, or the bottom left one. This finger ends on picture {first}, which is {lead} moves from [blue:picture {last}].",
  "trick.pacing.paces":
    "Then it goes [blue:back and forth]. An even K leaves it where it was, and an odd K leaves it one move from there.",
  "trick.pacing.slowly": "So it needs at least {lead} more rounds to reach [blue:picture {last}].",
  "trick.pacing.shortest":
    "That makes round 1 and [blue:those rounds]: 1\u00a0+\u00a0{lead}\u00a0=\u00a0{fewest}, as in our plan. Another last picture is no better. The two corners are 8 moves apart, so one of them is at least 4 moves from it, and the same argument holds.",
} as const;
