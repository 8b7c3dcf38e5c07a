// Handing text and files to the user.

let warnOfFrame = () => {};

/**
 * A sandbox drops a download in silence, and a frame cannot see its own sandbox.
 * @param warn is called after each download from within a frame
 */
export function onFramedDownload(warn: () => void) {
  warnOfFrame = warn;
}

export function download(name: string, content: Blob | string) {
  // A type would make some browsers add an extension to SKO.OUT.
  const blob =
    content instanceof Blob ? content : new Blob([content], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 30_000);
  if (window !== top) warnOfFrame();
}

/** @returns whether the browser allowed it */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A classroom's plain HTTP server, or a frame, has only the old way.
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
