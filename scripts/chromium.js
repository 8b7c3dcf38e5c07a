// How the tests and benchmarks start Chromium, and the page that they open.

export const PAGE = new URL("../dist/index.html", import.meta.url).href;

const UNWANTED_FEATURES = [
  // Each new window would load two pages for its address bar, at twice the cost of the page under test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's own, so it repeats those that go online or delay a page.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

export const LAUNCH = {
  executablePath: process.env.CHROMIUM || undefined,
  // The page makes no request, so the browser's own background traffic is switched off too.
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    `--disable-features=${UNWANTED_FEATURES}`,
  ],
};
