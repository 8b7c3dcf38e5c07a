// Runs in the page: inflates the page's script, which is shipped deflated, and starts it.

const binary = atob(document.getElementById("packed-script")?.textContent ?? "");
const bytes = new Uint8Array(binary.length);
for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
const inflated = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate-raw"));

const script = document.createElement("script");
script.type = "module";
script.text = await new Response(inflated).text();
// The script still runs, and the copy that the page saves of itself does not hold it twice.
document.body.appendChild(script).remove();

export {};
