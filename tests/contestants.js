// A solution to each puzzle, from its input to its output. It is right, but for the fault named.

export function jumpsProgram(input, fault) {
  const [, ...numbers] = input.trim().split(/\s+/).map(Number);
  const OFFSET = 100;
  const a = new Array(10_200).fill(0);
  for (let at = 0; at < numbers.length; at += 2) a[numbers[at] + OFFSET] = numbers[at + 1];
  const total = a.reduce((sum, count) => sum + count);
  if (fault === "32-bit-total" && total >= 2 ** 31) return "";
  if (fault === "few-lines" && numbers.length > 2000) return "";

  const towers = [...a.keys()].filter((p) => a[p] >= 3);
  for (const p of towers) {
    const k = Math.floor(a[p] / 3);
    a[p] %= 3;
    for (const q of [p - 2, p + 2]) {
      if (a[q] < 3 && a[q] + k >= 3) towers.push(q);
      a[q] += k;
    }
  }
  for (let p = a.length - 3; p > 2; p--) {
    let changes;
    if (a[p] > 0 && a[p + 1] > 0) changes = [0, 0, -1, -1, 1];
    else if (a[p] >= 3) changes = [1, 0, -3, 0, 1];
    else if (a[p] === 2 && a[p - 1] === 0) changes = [1, 0, -2, 1, 0];
    else continue;
    for (const [at, change] of changes.entries()) a[p - 2 + at] += change;
    if (fault !== "never-backs-up") p += 3;
  }
  const least = { "from-0": 0, "from--39": -39 }[fault] ?? -OFFSET;
  const most = fault === "to-10039" ? 10_039 : 10_100;
  const squares = a.flatMap((count, at) => Array(count).fill(at - OFFSET));
  return squares.filter((square) => square >= least && square <= most).join(" ");
}

/** It reads N until the input ends. */
export const trickProgram = (input, fault) =>
  input
    .trim()
    .split("\n")
    .map((size) => plan(Number(size), fault))
    .join("");

function plan(n, fault) {
  const diagonals = Array.from({ length: 2 * n + 1 }, () => []);
  for (let index = 0; index < n * n; index++) {
    const picture = fault === "byte-pictures" ? (index + 1) % 256 : index + 1;
    diagonals[Math.floor(index / n) + (index % n)].push(picture);
  }
  const opens = fault === "empty-round" || (n > 2 && fault !== "neerc");
  const rounds = opens ? [[n, ...diagonals.slice(n + 1).flat()]] : [];
  let k = ((fault === "neerc" ? 2 * n : n) + 1) | 1;
  for (let distance = opens ? n : 2 * n - 2; distance > 0; distance--, k += 2)
    rounds.push([k, ...diagonals[distance]]);
  if (fault === "even-first" && n > 2 && n % 2 === 0) rounds[1][0] += 1;
  if (fault === "unfinished") rounds.pop();
  return rounds.map((round) => `${round.join(" ")}\n`).join("");
}
