// The lesson on the grid trick.

export const trickLesson = {
  "trick.choice-light": "Light",
  "trick.choice-dark": "Dark",
  "trick.choice-either": "Could be either",
  "trick.1.title": "Get caught",
  "trick.1.text": "Move the finger as you like, and try to be on a picture when it is removed.",
  "trick.1.right": "The magician never looked at your finger. So how was it done?",
  "trick.2.title": "Colour the board",
  "trick.2.text":
    "Colour the pictures like a chessboard. The finger starts on light. What colour is it on after three moves?",
  "trick.2.right":
    "Neighbours always differ, so every move changes the colour, whichever way it goes.",
  "trick.2.wrong": "Step forward one move at a time, and watch the colour under the rings.",
  "trick.3.title": "Odd moves change colour",
  "trick.3.text":
    "After {first} moves the finger is on {colour}. Now the magician asks for {second} more. What colour is it on then?",
  "trick.3.right":
    "{first} + {second} = {total}, odd. An odd K changes the colour, and an even K keeps it. The magician only has to add.",
  "trick.3.wrong":
    "Two moves bring the colour back. What is left of {second} moves when you take away the pairs?",
  "trick.4.title": "Peel a diagonal",
  "trick.4.text":
    "You are the magician. A diagonal is all one colour, so an odd K drives the finger off it. Pick the diagonal next to the removed corner, and remove it.",
  "trick.4.right":
    "The next diagonal has the other colour, so the next odd K clears that one, and so on to picture 1.",
  "trick.4.partly":
    "Safe, but some of the diagonal 8, 11, 14 is still there. Undo, and take all of it.",
  "trick.4.wrong":
    "This walk beats you. Undo, and with K = 5 take the light pictures next to the removed corner.",
  "trick.5.title": "A greedy magician",
  "trick.5.text":
    "After 4 moves the finger is on light, so this magician removes all the dark pictures at once, then asks for 5 moves. What happens?",
  "trick.5.fine": "Nothing goes wrong",
  "trick.5.finger-removed": "The finger’s picture is removed",
  "trick.5.finger-stuck": "The finger cannot move",
  "trick.5.right":
    "The finger is stuck, with no neighbour left. That is why a good plan peels from the outside in.",
  "trick.5.wrong":
    "The dark pictures are safe to remove. But step forward, and look for the finger’s next move.",
  "trick.6.title": "Running out of K",
  "trick.6.text":
    "For N = 100 there are {diagonals} diagonals to peel. Each needs an odd K of its own, from 100 to 299. How many can be peeled?",
  "trick.6.right": "Only {done}. The next K would be 301, with {missing} diagonals still to go.",
  "trick.6.high": "Fewer. Count only the odd numbers: 101, 103, … 299.",
  "trick.6.low": "More. Count the odd numbers 101, 103, … 299, with both ends.",
  "trick.7.title": "The first round’s triangle",
  "trick.7.text":
    "Colour is not the only clue. Let round 1 have just K = 100 moves. How much of the grid is too far for the finger to reach?",
  "trick.7.none": "None of it",
  "trick.7.tenth": "About a tenth",
  "trick.7.half": "About half",
  "trick.7.right":
    "{removed} pictures go at once. That leaves {rounds} diagonals, and the last one’s K is exactly {last}.",
  "trick.7.wrong":
    "The top right corner is 99 moves away, and so is the bottom left. What lies beyond the line between them?",
  "trick.8.title": "The fewest rounds",
  "trick.8.text":
    "Diagonals take {diagonal} rounds here. Aim at the middle, picture {last}, and peel a whole ring of equal distance in each round. How many rounds does that take?",
  "trick.8.right":
    "{fewest}, which is N − 1. No plan is shorter: a finger that paces back and forth comes only one picture closer in each round.",
  "trick.8.high": "Fewer. How many moves is a corner from the middle? Each distance is one ring.",
  "trick.8.low":
    "More. A corner is four moves from the middle, and a round can take only one ring.",
};
