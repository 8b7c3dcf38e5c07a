/** What benches/page/probe.js adds to the page. */
declare const probe: import("./probe.js").Probe;
declare function nextFrame(): Promise<number>;
