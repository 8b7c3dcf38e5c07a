import assert from "node:assert/strict";
import { test } from "node:test";
import { Lab } from "./lab.js";

const BOXES = {
  "#jumps": ["go-to", "board", "goal", "reach"],
  "#jumps?mode=play&game=L-2": ["go-to", "reach"],
  "#trick": ["go-to", "size", "start", "end"],
  "#trick?mode=play&role=magician": ["k", "start"],
};
const UNUSABLE = ["x", "1.5", "<b>", "1 2 3 x", "4294967296", "-4294967296", "1e14", "1e99"];

test("every box refuses what it cannot use, keeps it with the reason, and changes nothing", () => {
  for (const [link, bindings] of Object.entries(BOXES)) {
    for (const id of bindings) {
      for (const text of UNUSABLE) {
        const lab = new Lab(link).enter(id, text).press("i", "i");
        const place = `“${text}” in ${id} at ${link}`;
        assert.match(lab.errorOf(id), /\w.*\.$/, place);
        assert.doesNotMatch(lab.errorOf(id), /undefined|NaN|\[object/, place);
        assert.deepEqual([lab.now.pendingInputs[id].text, lab.link], [text, link], place);
      }
    }
  }
});

test("a number in any box counts at the next action, without Enter", () => {
  const TYPED = [
    ["#jumps", "go-to", "3", "#jumps?move=3"],
    ["#jumps", "reach", "4", "#jumps?reach=4"],
    ["#trick", "size", "4", "#trick?n=4"],
    ["#trick", "start", "8", "#trick?start=8"],
    ["#trick", "end", "8", "#trick?end=8"],
  ];
  for (const [link, id, text, expected] of TYPED)
    assert.equal(new Lab(link).type(id, text).press("i").link, `${expected}&show=invariant`);
});
