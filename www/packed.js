// The build ships the script and the wasm deflated, each in an element of the page. Five characters
// stand for four bytes, which saves 30 kB on base64. `~` stands for `<`, which could end the element.

export const BASE = 85;
/** The character code of the digit 0. */
export const ZERO = 35;
const [TILDE, LESS_THAN] = [126, 60];

/** It runs once, before the engine has warmed up, so it keeps to 32-bit integers. @param {string} text */
function decoded(text) {
  const codes = new Uint8Array(text.length);
  new TextEncoder().encodeInto(text, codes);
  const words = new Int32Array(codes.length / 5);
  for (let from = 0, to = 0; to < words.length; from += 5, to++) {
    let word = 0;
    for (let at = from; at < from + 5; at++) {
      const code = codes[at] ?? ZERO;
      word = (Math.imul(word, BASE) + (code === TILDE ? LESS_THAN : code) - ZERO) | 0;
    }
    words[to] = word;
  }
  return words.buffer;
}

/** @param {string} id */
export function inflated(id) {
  const element = document.getElementById(id);
  const buffer = decoded(element?.textContent ?? "");
  const stream = new Response(new Uint8Array(buffer, 0, Number(element?.dataset.bytes))).body;
  return new Response(stream?.pipeThrough(new DecompressionStream("deflate-raw")));
}
