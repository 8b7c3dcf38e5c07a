import { LAUNCH } from "../../scripts/chromium.js";
import { expect, STILL, test } from "./lab.js";

/** Canvases must live in the graphics process to die with it. This one needs no hardware. */
const SOFTWARE_GPU = [
  "--enable-gpu",
  "--use-gl=angle",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--ignore-gpu-blocklist",
  "--enable-gpu-rasterization",
];

test.use({ ...STILL, launchOptions: { ...LAUNCH, args: [...LAUNCH.args, ...SOFTWARE_GPU] } });

/** Counts on a copy, because a canvas that is read moves out of the graphics process. */
function goldPixels(stage) {
  const copy = new OffscreenCanvas(stage.width, stage.height).getContext("2d");
  copy.drawImage(stage, 0, 0);
  const { data } = copy.getImageData(0, 0, stage.width, stage.height);
  return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff3ab1e9).length;
}

/** Resets the graphics, and expects the canvas to get its coins back. */
async function expectRepaint(canvas, browser) {
  const gold = await canvas.evaluate(goldPixels);
  expect(gold).toBeGreaterThan(500);
  await canvas.evaluate((element) =>
    element.addEventListener("contextrestored", () => Object.assign(window, { isRestored: true })),
  );
  const session = await browser.newBrowserCDPSession();
  await session.send("Browser.crashGpuProcess");
  await canvas.page().waitForFunction(() => window.isRestored);
  expect((await canvas.evaluate(goldPixels)) / gold).toBeCloseTo(1, 1);
}

test("after a graphics reset the stage is painted again, with its coins", async ({
  lab,
  browser,
}) => {
  await lab.open("#jumps");
  // Coins are kept as images from their second use on.
  await lab.press("End", "Home");
  await lab.settled();
  await expectRepaint(lab.stage, browser);
});

test("after a graphics reset the editor's thumbnail is painted again", async ({
  lab,
  page,
  browser,
}) => {
  await lab.open("#jumps?mode=learn");
  await lab.choose("#teach", "#open-mine");
  await lab.paste("#jumps");
  await expectRepaint(page.locator("#card-1 canvas"), browser);
});
