// The chapter of the lesson on Jumps that teaches the method.

export const jumpsMethod = {
  "jumps.chapter.method": "The method",
  "jumps.towers.title": "Tall towers",
  "jumps.towers.question":
    "Three pieces on 0 can become one on −2 and one on 2. If all the threes go at once, how many of these {pieces} land on 2?",
  "jumps.towers.right":
    "{landed} go each way. So a tower of 10⁸ takes {runs} steps for its {moves} jumps.",
  "jumps.towers.wrong":
    "Each full three sends one piece to square 2. How many threes are in {pieces}?",
  "jumps.shortest.title": "The shortest solution",
  "jumps.shortest.question": "Make this board final in just {par} moves.",
  "jumps.shortest.on-track": "Still on a shortest route, with {left} to go.",
  "jumps.shortest.detour":
    "That jump leads away from the end: this way takes {moves} moves at best. Undo it, and try another.",
  "jumps.shortest.closer":
    "That jump helps: {left} to go. An earlier detour makes it {moves} in all.",
  "jumps.shortest.late":
    "Final, in {moves} moves. Some of them cancelled each other. Undo, and try for {par}.",
  "jumps.shortest.right":
    "No route is shorter: the start and the end fix which jumps are needed, and this route makes no others.",
} as const;
