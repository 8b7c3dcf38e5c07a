// A browser may refuse its storage, its history or a canvas's pixels, as it does to a sandboxed frame.

/** For what the page can do without. Returns undefined if it is refused, or the storage is full. */
export function unlessRefused<T>(use: () => T) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
