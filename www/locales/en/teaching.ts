// The plans for 20 minutes with a class. Each is an ordinary lesson's text.

export const teaching = {
  "teaching.jumps": `Jumps in 20 minutes

#slide
Today’s task is from a programming olympiad. Pieces stand on a strip of squares with no ends, and can jump.
A board is final when no two pieces share a square or stand side by side. Write a program that finds a final board which the jumps can reach, for up to a trillion pieces.

#jumps?mode=play&board=0:2&game=L-2,R-1&move=0
Two neighbours can jump right and merge. One piece can jump left and become two. Which jumps make this board final, with no two pieces on one square or side by side?
= One piece jumps left, and then two merge. The pieces end on −2 and 1.

#jumps?mode=learn&step=routes

#jumps?mode=learn&step=fibonacci

#jumps?mode=learn&step=golden

#jumps?mode=learn&step=impossible

#jumps?mode=learn&step=lighter

#jumps?mode=learn&step=unique

#jumps?mode=learn&step=cost
A program uses the rule Three: three pieces on 0 become one on −2 and one on 2. One division applies it to a whole tower of pieces, and the towers wait in a queue. In one pass, each waiting tower has its turn. Guess: how many passes do a trillion pieces take?

#jumps?mode=check
Homework: write the program, and check its answer for this board. It has 5 pieces on square 0 and 3 on square 3. In Learn, the chapter “The method” has all that you need.
= The pieces end on −4, −1, 1, 3, 5.
`,
  "teaching.trick": `The grid trick in 20 minutes

#slide
Today’s task is from a programming contest. Your finger moves in secret on a grid of N × N pictures. In each round, a magician names a number of moves, and then removes some pictures, but never yours.
Write a program that plans the trick for any N up to 100, so that only your picture is left.

#trick?mode=play&role=room&n=4
Your finger moves in secret. Can a magician who never looks know where it ends?
= Yes: every finger ends on the same picture. The rest of the lesson shows how.

#trick?mode=learn&step=marks

#trick?mode=learn&step=odd

#trick?mode=learn&step=parity

#trick?mode=learn&step=peel

#trick?mode=learn&step=greedy

#trick?n=9&strategy=fewest&fingers=30&speed=2
This magician peels a 9 × 9 grid from all four corners at once. Thirty fingers move as they like. Where will they end?
= They all end in the middle. A corner is 8 moves from there, and each round peels off one layer, so it takes 8 rounds.

#trick?mode=check&n=4
Homework: write the program, and check its plan for N = 4. In Learn, the chapter “The contest” has all that you need.
= One plan: K = 4, remove 12, 15, 16. K = 5, remove 8, 11, 14. K = 7, remove 4, 7, 10, 13. K = 9, remove 3, 6, 9. K = 11, remove 2, 5.
`,
} as const;
