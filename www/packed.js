// The build ships the script and the wasm deflated, in base64, each in an element of the page.

/** @param {string} id */
export function inflated(id) {
  const binary = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Response(
    new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate-raw")),
  );
}
