// Handing text and files to the user.

/** @param {string} name @param {Blob | string} content */
export function download(name, content) {
  // A type would make some browsers add an extension to SKO.OUT.
  const blob =
    content instanceof Blob ? content : new Blob([content], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 30_000);
}

/** @param {string} text @returns {Promise<boolean>} whether the browser allowed it */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A classroom's plain HTTP server, or a frame, has only the old way.
    const supply = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied;
  }
}
