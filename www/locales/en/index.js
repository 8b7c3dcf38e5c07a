// English. `{name}` is a value; `{name|one|other}` chooses a form by the number.

import { jumps } from "./jumps.js";
import { jumpsLesson } from "./jumps-lesson.js";
import { lessons } from "./lessons.js";
import { page } from "./page.js";
import { print } from "./print.js";
import { programs } from "./programs.js";
import { reading } from "./reading.js";
import { share } from "./share.js";
import { teaching } from "./teaching.js";
import { trick } from "./trick.js";
import { trickLesson } from "./trick-lesson.js";

export const en = {
  // Without a prototype, engines make a plain table, which is much quicker to fill.
  __proto__: null,
  ...page,
  ...reading,
  ...share,
  ...print,
  ...jumps,
  ...trick,
  ...lessons,
  ...teaching,
  ...jumpsLesson,
  ...trickLesson,
  ...programs,
};
