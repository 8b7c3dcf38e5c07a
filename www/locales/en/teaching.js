// The plans for 20 minutes with a class. Each is an ordinary lesson's text.

export const teaching = {
  "teaching.jumps": `Jumps in 20 minutes

#jumps?mode=play&board=0:2
Call out jumps until no two pieces share a square or stand side by side.
= One must go left before any can go right. They end on −2 and 1.

#jumps?mode=learn&step=routes

#jumps?mode=learn&step=weights

#jumps?mode=learn&step=golden

#jumps?strategy=shortest&show=bars
Each bar is as long as its piece’s weight. What does a jump do to the whole length?
= Nothing: two bars fuse, or one breaks in two. The weight is an invariant.

#jumps?mode=learn&step=lighter

#jumps?mode=learn&step=unique

#jumps?preset=tower&by=run&show=code
A tower of 10⁸ pieces. How can a program avoid making the jumps one at a time?
= It makes a whole run of equal jumps in one step.

#jumps?preset=largest&speed=30000
The contest’s largest board takes three trillion jumps. Could another order end elsewhere?
= No. The weight never changes, and only one final board has that weight.

#jumps?mode=play&board=0:5,3:3
Homework: make this board final, in as few moves as you can.
`,
  "teaching.trick": `The grid trick in 20 minutes

#trick?mode=play&role=room&n=4
= Every finger ends on the same picture. How did the magician know?

#trick?mode=learn&step=marks

#trick?n=4&show=invariant
Each time the rings have spread: which pictures can go?
= Only those without a ring. The total of the moves, odd or even, tells which colour has the rings.

#trick?mode=play&role=magician&n=3&show=chessboard
Who will be the magician? Choose K, the number of moves, and the pictures to remove.
= Take only pictures where the finger cannot be, and leave it a way to move.

#trick?mode=learn&step=greedy

#trick?mode=learn&step=running-out

#trick?mode=learn&step=far

#trick?n=9&strategy=fewest&fingers=30&speed=2
Thirty fingers wander as they like. Where will they end?
= All in the middle, after 8 rounds: one for each distance from it.

#trick?mode=learn&step=parity

#trick?mode=play&role=magician&n=4
Homework: catch every finger in three rounds.
`,
};
