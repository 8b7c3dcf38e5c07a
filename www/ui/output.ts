// Saves files and copies text to the clipboard.

let afterFramedDownload = () => {};

/**
 * Sets the function to call after each download from inside a frame. A sandbox may block such a
 * download silently, and the page cannot tell whether it did.
 */
export function onFramedDownload(warn: () => void) {
  afterFramedDownload = warn;
}

export function download(name: string, content: Blob | string) {
  // With a text type, some browsers would add ".txt" to a name such as SKO.OUT.
  const blob =
    content instanceof Blob ? content : new Blob([content], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 30_000);
  if (window !== top) afterFramedDownload();
}

/** Copies the text to the clipboard, and returns whether the browser allowed that. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // The Clipboard API is missing over plain HTTP and is refused in frames, where this still works.
    const supply = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return copied;
  }
}
