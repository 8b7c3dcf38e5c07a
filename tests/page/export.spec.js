import { readSvg } from "../picture.js";
import { expect, test } from "./lab.js";

test("the SVG holds this moment, with a user's text as text", async ({ lab, page }) => {
  await lab.open("#jumps?mode=check&answer=%3Cscript%3E%EF%BF%BE/-4+-1+1+3+5");
  await page.click("#share");
  const { bytes } = await lab.download("#export-svg");
  const svg = await page.evaluate((source) => {
    const parsed = new DOMParser().parseFromString(source, "image/svg+xml");
    return {
      tags: [...new Set([...parsed.querySelectorAll("*")].map(({ tagName }) => tagName))],
      text: parsed.documentElement.textContent,
    };
  }, String(bytes));
  expect(svg.tags).toEqual(expect.arrayContaining(["svg", "ellipse", "text"]));
  expect(svg.tags).not.toContain("script");
  expect(svg.tags).not.toContain("parsererror");
  expect(svg.text).toContain("<script>");
  expect(svg.text).toContain("Your answer");
  expect(svg.text).toContain("−4");
  expect(svg.text).toMatch(/The right answer.*a\s+judge\s+expects/s);
});

test("the PNG is large enough for a slide, and shows the round's colour", async ({ lab, page }) => {
  await lab.open("#trick?round=1&hide=steps");
  const { cells, shapes } = await lab.painted();
  const [cell, band] = [cells[28], shapes.find(({ stroke }) => stroke)];
  const { x, y, width, height } = await lab.stage.boundingBox();
  await page.click("#share");
  const { name, bytes } = await lab.download("#export-png");
  expect(name).toBe("trick-round-1.png");
  const image = await page.evaluate(
    async ([bytes, x, y]) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      return {
        width: bitmap.width,
        height: bitmap.height,
        colour: [...context.getImageData(x * bitmap.width, y * bitmap.width, 1, 1).data],
      };
    },
    [[...bytes], (cell.x - x - 24) / width, (cell.y - y + 24) / width],
  );
  expect(image.width).toBe(Math.round((1920 * width) / Math.max(width, height)));
  expect(image.height).toBeGreaterThan((image.width * height) / width + 50);
  expect(`#${Buffer.from(image.colour.slice(0, 3)).toString("hex")}`).toBe(band.stroke);
  await page.uncheck("#export-caption");
  const bare = (await lab.download("#export-png")).bytes;
  expect(Math.max(bare.readUInt32BE(16), bare.readUInt32BE(20))).toBe(1920);
  expect(bare.readUInt32BE(20) / bare.readUInt32BE(16)).toBeCloseTo(height / width, 2);
});

async function decodeGif(page, bytes) {
  return page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await decoder.tracks.ready;
    const frames = decoder.tracks.selectedTrack.frameCount;
    const { image } = await decoder.decode({ frameIndex: frames - 1 });
    const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = new Uint32Array(
      context.getImageData(0, 0, image.displayWidth, image.displayHeight).data.buffer,
    );
    const gold = pixels.filter((pixel) => pixel === 0xff3ab1e9).length;
    return { frames, gold, seconds: (image.timestamp + image.duration) / 1e6 };
  }, bytes.toString("base64"));
}

test("a picture holds the trick's plan, as far as it has got, while that is open", async ({
  lab,
  page,
}) => {
  const saved = async (link) => {
    await lab.open(link);
    await page.click("#share");
    return readSvg(String((await lab.download("#export-svg")).bytes)).texts.join(" ");
  };
  expect(await saved("#trick?n=3&strategy=fewest&round=1")).toContain(
    "that go 1 3 1 3 7 9 2 A finger",
  );
  const png = (await lab.download("#export-png")).bytes;
  expect(png.readUInt32BE(16) / png.readUInt32BE(20)).toBeGreaterThan(1.5);
  expect(await saved("#trick?n=3&round=1&show=invariant")).not.toContain("that go");
});

test("a GIF animates a short solution, and stays bounded for the largest", async ({
  lab,
  page,
}) => {
  for (const [fragment, frames] of [
    ["#jumps?preset=pair", 27],
    ["#jumps?preset=largest", 101],
  ]) {
    await lab.open(fragment);
    await page.click("#share");
    const gif = await decodeGif(page, (await lab.download("#export-gif")).bytes);
    expect(gif.frames).toBe(frames);
    expect(gif.gold, "pixels in the pieces' exact colour").toBeGreaterThan(500);
    expect(gif.seconds).toBeLessThanOrEqual(30);
  }
});

test("a GIF shows progress, and can be cancelled", async ({ lab, page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await page.clock.install();
  await lab.open("#trick?n=100");
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.click("#share");
  await page.click("#export-gif");
  await page.clock.runFor(1);
  await expect(page.locator("#export-progress")).not.toHaveAttribute("value", "0");
  await page.click("#export-cancel");
  await page.clock.resume();
  await expect(page.locator("#export-gif")).toBeFocused();
  expect(downloads).toEqual([]);
});

test("a new input closes the dialog that would draw the old one", async ({ lab, page }) => {
  await lab.open("#trick?mode=check&plan=3+1");
  await page.click("#share");
  await lab.drop("plan.txt", "3 1 3 7 9\n5 2 4 6 8\n");
  await expect(lab.sentence).toContainText("Accepted.");
  await expect(page.locator("dialog")).toBeHidden();
});

test("a lesson's picture has its question, and it offers no result and no step to come", async ({
  lab,
  page,
}) => {
  await lab.open("#lesson?text=%23trick/How+many%EF%BF%BE+rounds%3F/%3D+Seven.");
  await page.click("#share");
  await expect(page.locator("[id^=share-file]")).toHaveText(["Save lesson.txt"]);
  await expect(page.locator("#export-gif")).toHaveCount(0);
  const { name, bytes } = await lab.download("#export-svg");
  expect(name).toBe("trick-lesson.svg");
  expect(String(bytes)).toContain("How many\ufffd rounds?");
  expect(String(bytes)).not.toContain("Seven");
});

test("where the browser spoils what is read from a canvas, the page says so and saves nothing", async ({
  lab,
  page,
}) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await page.addInitScript(() => {
    const { getImageData } = CanvasRenderingContext2D.prototype;
    const spoilers = {
      empty: () => 0,
      white: () => 255,
      random: (_, index) => (index * 7919) % 251,
      faint: (byte) => byte ^ 1,
      refused() {
        throw new DOMException("Blocked", "SecurityError");
      },
    };
    CanvasRenderingContext2D.prototype.getImageData = function (...area) {
      const image = getImageData.apply(this, area);
      image.data.set(image.data.map(spoilers[window.spoiler]));
      return image;
    };
  });
  async function share(spoiler) {
    await lab.open("#jumps?preset=pair");
    await page.evaluate((name) => Object.assign(window, { spoiler: name }).spoiler, spoiler);
    await page.click("#share");
  }
  for (const spoiler of ["empty", "white", "random", "refused"]) {
    await share(spoiler);
    for (const button of ["#export-gif", "#export-png"]) {
      await page.click(button);
      await expect(lab.notice).toContainText("nothing was saved");
      await page.click("#close-notice");
    }
  }
  await share("faint");
  const { name } = await lab.download("#export-png");
  expect(downloads).toEqual([name]);
});
