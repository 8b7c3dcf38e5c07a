// The statements of the two contest tasks.

export const task = {
  "task.button": "The task",
  "task.title": "{name}: the task",
  "task.input": "Input",
  "task.output": "Output",
  "task.limits": "Limits",
  "task.sample-input": "Sample input",
  "task.sample-output": "Sample output",
  "task.watch": "Play the sample",
  "task.check": "Check your program",

  "jumps.statement":
    "Pieces stand on a strip of squares that has no ends. A square can hold many pieces.\nA [blue:jump right] takes one piece from each of two neighbouring squares, and puts one piece on the next square to their right: 3, 4 → 5. A [orange:jump left] does the reverse: 5 → 3, 4.\nA board is final when no two pieces share a square or stand side by side. Write a program that finds a final board which the jumps can reach.",
  "jumps.input":
    "The first line of SKO.IN says how many squares hold pieces. Each further line gives a square and its number of pieces, from left to right.",
  "jumps.output":
    "Write one line to SKO.OUT: the squares that hold a piece on the final board, from left to right.",
  "jumps.limits":
    "At most 10,000 squares hold pieces, with up to 10⁸ on each. The first is square 0, and none is beyond square 10,000.",
  "jumps.source":
    "Source: “Skok w bok” by Bogdan S. Chlebus, 4th Polish Olympiad in Informatics, 1997. Also Szkopuł sko, Baekjoon 8085 and Luogu P5940.",

  "trick.statement":
    "A grid has N × N pictures, numbered from 1, row by row. A spectator puts a finger on picture 1.\nIn each round the magician names a number K. In secret, the finger makes exactly K moves, each to a remaining picture that shares a side. Then the magician removes at least one picture. The finger must not be on it, and must still be able to move in the next round.\nAt the end one picture is left, with the finger on it. Write a program that finds a plan which works however the finger moves.",
  "trick.input": "The input is one whole number, N.",
  "trick.output":
    "Print one line for each round: its K, and then the pictures that it removes. No K may be used twice. Any plan that works is accepted.",
  "trick.limits":
    "N is from 2 to 100. The SGU judge allows K from N to 299, and NEERC from 2N to 10,000.",
  "trick.source": "Source: SGU 109, “Magic of David Copperfield II”, and NEERC 1997 (POJ 1710).",
} as const;
