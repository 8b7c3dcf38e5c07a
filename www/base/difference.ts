// Compares two versions of a text.

/** How many characters two texts share at their start (`head`) and, after that, at their end (`tail`). */
export function sharedEnds(first: string, second: string) {
  const shorter = Math.min(first.length, second.length);
  let head = 0;
  while (head < shorter && first.charCodeAt(head) === second.charCodeAt(head)) head++;
  let tail = 0;
  while (
    head + tail < shorter &&
    first.charCodeAt(first.length - 1 - tail) === second.charCodeAt(second.length - 1 - tail)
  )
    tail++;
  return { head, tail };
}
