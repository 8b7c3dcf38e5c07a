// The chapter of the lesson on Jumps in which the learner finds new invariants.

export const jumpsOther = {
  "jumps.other.moves": "The jumps that you can make",
  "jumps.other.how": "Tap a stack to make it jump, or choose a jump from the buttons.",
  "jumps.other.to-go": "You can fill the green outlines in {left} more {left|jump|jumps}.",
  "jumps.other.unbalanced":
    "With these weights, the jump {trade} changes the total: it takes away {taken} and puts down {given}.",
  "jumps.other.zero":
    "If every weight is 0, every board weighs 0. Find weights that tell boards apart.",
  "jumps.other.counting":
    "Equal weights keep the total, but they only count the pieces, and the goal has five too. Find other weights that keep the total.",
  "jumps.other.negative":
    "These weights keep the total. But make them positive, so that no piece can weigh more than the whole board.",
  "jumps.other.unproved": "In this game, show it with weights first.",
  "jumps.carry.title": "Two make one",
  "jumps.carry.play":
    "Here is a new game on five squares. Two pieces on one square become one piece on the next square to the right. You may also undo such a jump. Fill the green outlines.",
  "jumps.carry.play-hint": "Keep tapping any stack that has two or more pieces.",
  "jumps.carry.weigh":
    "Good. Can a piece reach the flag? To find out, type weights so that no jump changes the total.",
  "jumps.carry.weigh-hint":
    "Let a piece on 0 weigh 1. What must a piece on 1 weigh, if two of those make it?",
  "jumps.carry.fits":
    "With your weights, no jump changes the total. The board weighs {board}, and one piece on 4 weighs {goal}. What does that tell you?",
  "jumps.carry.right":
    "It is impossible. With the weights {weights}, the board always weighs {board}, but one piece on 4 would weigh {goal}.",
  "jumps.carry.on-paper":
    "In this game on five squares, two pieces on one square become one on the next (0,\u00a00\u00a0→\u00a01), or the other way round. Turn 13 pieces on 0 into one each on 0, 2 and 3. Then find weights whose total no jump changes. Can a piece reach square 4?",
  "jumps.carry.why-double":
    "[blue:Two pieces from 0] must weigh as much as [orange:one on 1], and so on. So the weights double: 1, 2, 4, 8, 16, or all of these multiplied by the same number.",
  "jumps.carry.why-light":
    "The total is an invariant. [blue:The board] weighs 1\u00a0+\u00a04\u00a0+\u00a08\u00a0=\u00a013, as it did at the start. That is too little for [orange:a piece on 4], which weighs 16.",
  "jumps.carry.why-binary":
    "Read from square 3 down to 0, with [blue:1 for a piece] and [orange:0 for a gap]. You get 1101, which stands for 8 + 4 + 0 + 1 = 13. This is binary, the way computers write numbers.",
  "jumps.spread.title": "One each way",
  "jumps.spread.play":
    "In this game, two pieces on one square step apart, one to the left and one to the right. They can also come together again. Fill the green outlines.",
  "jumps.spread.play-hint": "Keep tapping any stack that has two or more pieces.",
  "jumps.spread.weigh":
    "Good. Can you get one piece on each square from −1 to 3? Type weights so that no jump changes the total.",
  "jumps.spread.weigh-hint":
    "One piece must gain the weight that the other loses. Type 0 and 1 in the first two boxes. What comes next?",
  "jumps.spread.fits":
    "With your weights, no jump changes the total. The board weighs {board}, and the goal weighs {goal}. What does that tell you?",
  "jumps.spread.right":
    "It is impossible. With the weights {weights}, the board always weighs {board}, but the goal weighs {goal}.",
  "jumps.spread.on-paper":
    "In this game, two pieces on one square step apart (0,\u00a00\u00a0→\u00a0−1,\u00a01), or come together again. Turn 5 pieces on 0 into one on each square from −2 to 2. Then find weights whose total no jump changes. Can you get one piece on each square from −1 to 3?",
  "jumps.spread.why-steps":
    "When [blue:two pieces from 0] move to [orange:−1 and 1], one must gain the weight that the other loses. So the weights must rise by the same amount from each square to the next.",
  "jumps.spread.why-differ":
    "Let each piece weigh its square’s number. [blue:The board] always weighs 0. With [orange:a piece on 3] in place of the one on −2, the goal weighs 5, so it is impossible. Negative weights do no harm here, because we compare two whole boards.",
  "jumps.spread.why-count":
    "Weights of 1 keep the total too, but they only count [blue:the five pieces], and the goal also has five. If one invariant tells you nothing, look for another.",
  "jumps.spread.why-next":
    "For a harder puzzle, look up Conway’s soldiers. They jump on a flat grid, and the golden ratio φ decides how many rows they can advance.",
} as const;
