// Finds what is wrong with the layout on screen. The function runs inside the page.

/**
 * Names every control or text that runs off the page, is cut, or lies on top of another, and the
 * main button if the user would have to scroll to it.
 */
export function layoutFaults() {
  const CONTROLS = "button, input, textarea, summary, a[href], canvas";
  // These are hidden from the eye on purpose. The towers that do not fit are counted in words.
  const UNSEEN = ".unseen, header h1, .head .words-field span, #queue .towers, textarea *";
  const LISTS = ".menu, dialog, #listing, #step-list, #cards";
  const MAIN_BUTTONS = ["#lesson-next", "#remove", "#undo", "#room-next", "#play"];
  const TOLERANCE = 1.5;

  const root = document.documentElement;
  const overlay = document.querySelector("dialog[open], :popover-open");
  const scope = overlay ?? document.getElementById("app");
  const stage = document.getElementById("stage").getBoundingClientRect();
  const pinned = [...scope.querySelectorAll(".foot, .foot > *, .task-actions")].find(
    (row) => getComputedStyle(row).position === "sticky",
  );
  const faults = new Set();
  // A card that the browser skips has a stand-in height. Its content overflows that, but is not painted.
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, contentVisibilityAuto: true }) &&
    !element.closest(UNSEEN);
  const isOutside = (box, frame, [start, end]) =>
    box[start] < frame[start] - TOLERANCE || box[end] > frame[end] + TOLERANCE;
  const ACROSS = ["left", "right"];
  const DOWN = ["top", "bottom"];

  function controls() {
    return [...scope.querySelectorAll(CONTROLS)].filter(isShown).map((element) => ({
      element,
      name: element.id ? `#${element.id}` : `[${element.textContent}]`,
      box: element.getBoundingClientRect().toJSON(),
    }));
  }

  function linesOfText() {
    const lines = [];
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
      const { data, parentElement: element } = walker.currentNode;
      if (!data.trim() || !isShown(element)) continue;
      // Spaces may hang over the end of a line, so they are left out.
      range.setStart(walker.currentNode, data.search(/\S/));
      range.setEnd(walker.currentNode, data.trimEnd().length);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        // A font's box is taller than its letters, and may reach into the next line.
        const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
        lines.push({ element, name: `“${data.slice(0, 24)}”`, box, isText: true });
      }
    }
    return lines;
  }

  /** Above the pinned row all scrolls as one, apart from a list, or a panel beside the strip. */
  function mayScroll(element) {
    const isBesideStrip =
      element.matches('[data-shape="wide"] :is(.panels, #method)') &&
      element.getBoundingClientRect().left >= stage.right - TOLERANCE;
    return element.matches(`${LISTS}, .content`) || isBesideStrip;
  }

  /** Checks a part against each ancestor that bounds it, and trims its box to what is in view. */
  function checkBounds({ element, name, box }) {
    for (let parent = element; scope.contains(parent); parent = parent.parentElement) {
      if (getComputedStyle(parent).overflowY === "visible" && !parent.matches("button")) continue;
      // A stage that stands beside the words does not scroll with them.
      if (
        parent.matches(".content") &&
        element.closest(".stage") &&
        stage.left < parent.getBoundingClientRect().left
      )
        continue;
      const frame = parent.getBoundingClientRect();
      const isCutAcross = isOutside(box, frame, ACROSS) && !parent.matches("#step-list");
      const isCutDown = isOutside(box, frame, DOWN) && !mayScroll(parent);
      if (isCutAcross || isCutDown) faults.add(`${name} is cut`);
      box.top = Math.max(box.top, frame.top);
      box.bottom = Math.min(box.bottom, frame.bottom);
      box.right = Math.min(box.right, frame.right);
      if (box.bottom <= box.top) return;
    }
    const bottom = overlay ? innerHeight : root.scrollHeight - scrollY;
    const page = { left: 0, right: root.clientWidth, top: overlay ? 0 : -scrollY, bottom };
    if (isOutside(box, page, ACROSS) || isOutside(box, page, DOWN)) faults.add(`${name} runs off`);
    // The page scrolls under the pinned row.
    if (pinned && !pinned.contains(element))
      box.bottom = Math.min(box.bottom, pinned.getBoundingClientRect().top);
  }

  function overlaps(one, other) {
    const shared = ([start, end]) =>
      Math.min(one.box[end], other.box[end]) - Math.max(one.box[start], other.box[start]);
    if (shared(ACROSS) <= TOLERANCE || shared(DOWN) <= TOLERANCE) return false;
    // A button holds its label, and a puzzle may lay things over its own picture.
    const holder = one.element.closest("#stage") ? one.element.parentElement : one.element;
    return one.isText || !holder.contains(other.element);
  }

  const parts = [...controls(), ...linesOfText()];
  for (const [index, part] of parts.entries()) {
    checkBounds(part);
    for (const earlier of parts.slice(0, index)) {
      if (overlaps(earlier, part)) faults.add(`${part.name} overlaps ${earlier.name}`);
    }
  }
  if (root.scrollWidth > root.clientWidth) faults.add("the page scrolls sideways");
  const main = MAIN_BUTTONS.map((id) => scope.querySelector(id)).find(Boolean);
  if (main) {
    const isInWindow = !isOutside(
      main.getBoundingClientRect(),
      { top: 0, bottom: innerHeight },
      DOWN,
    );
    const row = pinned.getBoundingClientRect();
    if (!isInWindow || !pinned.contains(main)) faults.add(`#${main.id} is out of view`);
    if (Math.abs(row.bottom - innerHeight) > TOLERANCE)
      faults.add("the buttons are not at the edge");
    if (row.height > 0.55 * innerHeight) faults.add("the buttons leave too little room");
  }
  if (Math.min(stage.width, stage.height) < 160) faults.add("the stage is too small");
  return [...faults];
}

/** Names each of these that is out of view. One that is too tall must fill the room that there is. */
export function outOfView(selector) {
  const pinned = [...document.querySelectorAll(".foot, .foot > *")].find(
    (row) => getComputedStyle(row).position === "sticky",
  );
  function isInView(element) {
    let [from, to] = [0, pinned?.getBoundingClientRect().top ?? innerHeight];
    for (const box of [element.closest(".content"), element.closest(".panels")]) {
      from = Math.max(from, box?.getBoundingClientRect().top ?? from);
      to = Math.min(to, box?.getBoundingClientRect().bottom ?? to);
    }
    const { top, bottom, height } = element.getBoundingClientRect();
    return Math.min(bottom, to) - Math.max(top, from) >= Math.min(height - 2, 0.9 * (to - from));
  }
  return [...document.querySelectorAll(selector)]
    .filter((element) => !isInView(element))
    .map(({ id, className }) => `${id || className} is out of view`);
}
