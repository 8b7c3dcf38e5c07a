// How the tests and benchmarks start Chromium, and the page that they open.

export const PAGE = new URL("../dist/index.html", import.meta.url).href;

export const LAUNCH = {
  executablePath: process.env.CHROMIUM || undefined,
  // The browser's own traffic is of no use to a page that makes no request.
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
  ],
};
