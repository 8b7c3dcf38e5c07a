import { expect, test } from "./lab.js";

const choose = (choice) => (lab) => lab.page.click(`#choice-${choice}`);
const type = (number) => (lab) => lab.enter("#lesson-answer", number);
const slide = (x) => (lab) => lab.page.fill("#base", x);
const jump =
  (...moves) =>
  async (lab) => {
    for (const [square, offer] of moves) {
      await lab.press("Escape");
      await lab.clickSquare(square);
      await lab.page.click(`#offer-${offer}`);
    }
  };
const remove =
  (...pictures) =>
  async (lab) => {
    for (const picture of pictures) await lab.clickPicture(picture);
    await lab.page.click("#remove");
  };
const undoThen = (key, action) => async (lab) => {
  await lab.painted();
  await lab.press(key);
  await action(lab);
};
const wander = async (lab) => {
  await lab.page.click("#wander");
  await lab.painted();
};

// For each step: a try that falls short, its reply, and what then completes the step.
const LESSONS = {
  jumps: [
    [jump([0, 3]), "Now make a jump left", jump([3, 1])],
    [jump([0, 3]), "Not final yet", jump([4, 1], [3, 3], [2, 1], [1, 3])],
    [choose("different"), "Play each route", choose("same")],
    [type("12"), "Putting down 12", type("13")],
    [slide("1.5"), "larger x", slide("1.62")],
    [choose("equal"), "With the extra piece", choose("lighter")],
    [type("50"), "How many threes", type("33")],
    [jump([0, 1], [0, 1]), "will have to be undone", undoThen("Control+z", jump([0, 2], [0, 3]))],
  ],
  trick: [
    [wander, undefined, wander],
    [choose("light"), "one move at a time", choose("dark")],
    [choose("either"), "Two moves bring the colour back", choose("dark")],
    [remove(7), "This walk beats you", undoThen("Control+z", remove(7, 8, 11, 14))],
    [choose("fine"), "safe to remove", choose("finger-stuck")],
    [type("198"), "Fewer", type("100")],
    [choose("none"), "99 moves away", choose("half")],
    [type("3"), "More", type("4")],
  ],
};

for (const [puzzle, steps] of Object.entries(LESSONS)) {
  for (const [index, [fallShort, reply, complete]] of steps.entries()) {
    test(`${puzzle} step ${index + 1} helps a wrong try and knows a right one`, async ({
      lab,
      page,
    }) => {
      await lab.open(`#${puzzle}?mode=learn&step=${index + 1}`);
      await expect(page.locator("#reply")).toHaveCount(0);
      await fallShort(lab);
      if (reply) await expect(page.locator("#reply")).toContainText(reply);
      await expect(page.locator("#reply .good")).toHaveCount(0);
      await complete(lab);
      await expect(page.locator("#reply .good")).toBeVisible();
    });
  }
}

test("steps are skipped and linked to, and leave the reader's own board alone", async ({
  lab,
  page,
}) => {
  await lab.open("#jumps?mode=learn&board=7:4&step=3&try-answer=same");
  await expect(page.locator("#reply .good")).toBeVisible();
  await page.click("#lesson-next");
  await lab.expectFragment("#jumps?mode=learn&board=7:4&step=4");
  await page.click("#mode-watch");
  await expect.poll(() => lab.stacks()).toBe("7:4");
});
