// The build ships the script and the wasm deflated, each in an element of the page. Five characters
// stand for four bytes, which saves 30 kB on base64. `~` stands for `<`, which could end the element.

export const BASE = 85;
/** The character code of the digit 0. */
export const ZERO = 35;

/** @param {string} id */
export function inflated(id) {
  const element = document.getElementById(id);
  const codes = new TextEncoder().encode(element?.textContent?.replaceAll("~", "<"));
  const words = new DataView(new ArrayBuffer((codes.length / 5) * 4));
  for (let from = 0, to = 0; from < codes.length; to += 4) {
    let word = 0;
    for (const end = from + 5; from < end; from++)
      word = word * BASE + (codes[from] ?? ZERO) - ZERO;
    words.setUint32(to, word);
  }
  const bytes = new Uint8Array(words.buffer, 0, Number(element?.dataset.bytes));
  return new Response(
    new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate-raw")),
  );
}
