// The map of a whole solution of Jumps.

export const map = {
  "panel.map": "Map",
  "map.key": "time runs down; darker is taller",
  "map.by-hand.first": "1 Lower the towers",
  "map.by-hand.second": "2 Tidy up",
  "map.shortest.first": "1 Jump left",
  "map.shortest.second": "2 Jump right",
  "map.description":
    "Under the strip is a map of all the moves, with a column for each square. Time runs down, and darker is taller. The marked row is move {move} of {moves}.",
  "map.phase": "The part “{name}” runs from move {first} to move {last}.",
} as const;
