// Raw DEFLATE and base64url, from the platform.

/** A decompressor inflates each chunk whole, so small chunks keep a hostile one small. */
const CHUNK_BYTES = 2048;

/** Reads base64 and base64url alike. @param {string} text */
export function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function inflating(bytes) {
  let sent = 0;
  const chunks = new ReadableStream({
    pull(stream) {
      if (sent >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(sent, sent + CHUNK_BYTES));
      sent += CHUNK_BYTES;
    },
  });
  return chunks.pipeThrough(new DecompressionStream("deflate-raw"));
}

/** @param {string} text */
export async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Measures the text before it keeps any, so that refusing a huge one takes no memory.
 * @param {string} packed
 * @param {(bytes: number) => void} checkLength throws if that many bytes are too many
 */
export async function unpack(packed, checkLength) {
  const bytes = fromBase64(packed);
  let length = 0;
  const measure = new WritableStream({
    write(chunk) {
      length += chunk.length;
      checkLength(length);
    },
  });
  await inflating(bytes).pipeTo(measure);
  const text = await new Response(inflating(bytes)).arrayBuffer();
  return new TextDecoder("utf-8", { fatal: true }).decode(text);
}
