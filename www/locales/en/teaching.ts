// The plans for 20 minutes with a class. Each is an ordinary lesson's text.

export const teaching = {
  "teaching.jumps": `Jumps in 20 minutes

#jumps?mode=play&board=0:2&game=L-2,R-1&move=0
Two neighbours can jump right and merge. One piece can jump left and become two. Which jumps make this board final, with no two pieces on one square or side by side?
= One piece jumps left, and then two merge. The pieces end on −2 and 1.

#jumps?mode=learn&step=routes

#jumps?mode=learn&step=fibonacci

#jumps?mode=learn&step=golden

#jumps?mode=learn&step=impossible

#jumps?mode=learn&step=lighter

#jumps?mode=learn&step=unique

#jumps?preset=tower&by=run&show=map
Three jumps turn three pieces on 0 into one on −2 and one on 2. This tower has 10⁸ pieces. How can a program avoid making the jumps one at a time?
= It divides the height by 3, and moves all the threes at once. Then it does the same with the new towers.

#jumps?preset=largest&speed=30000
By this method, the contest’s largest board takes three trillion jumps. Could another route end on a different final board?
= No. The total weight never changes, and only one final board has that weight.

#jumps?mode=play&board=1:3,2:1,4:2
Homework: make this board final, in as few moves as you can.
= It ends on −1, 2, 6, in 5 jumps: 1 → −1, 0; 0, 1 → 2; 1, 2 → 3; 3, 4 → 5; 4, 5 → 6.
`,
  "teaching.trick": `The grid trick in 20 minutes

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

#trick?mode=play&role=magician&n=4
Homework: be the magician, and leave only one picture after three rounds.
= One way: K = 4, remove 4, 12, 13, 15, 16. K = 5, remove 1, 3, 8, 9, 11, 14. K = 7, remove 2, 5, 7, 10.
`,
} as const;
