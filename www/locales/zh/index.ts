// Simplified Chinese. This text is model-written.

import { jumps } from "./jumps.ts";
import { jumpsLesson } from "./jumps-lesson.ts";
import { jumpsMethod } from "./jumps-method.ts";
import { jumpsOther } from "./jumps-other.ts";
import { lessons } from "./lessons.ts";
import { map } from "./map.ts";
import { page } from "./page.ts";
import { print } from "./print.ts";
import { programs } from "./programs.ts";
import { reading } from "./reading.ts";
import { share } from "./share.ts";
import { task } from "./task.ts";
import { teaching } from "./teaching.ts";
import { trick } from "./trick.ts";
import { trickLesson } from "./trick-lesson.ts";

export const zh = {
  // Without a prototype, engines make a plain table, which is much quicker to fill.
  __proto__: null,
  ...page,
  ...task,
  ...reading,
  ...share,
  ...print,
  ...jumps,
  ...map,
  ...trick,
  ...lessons,
  ...teaching,
  ...jumpsLesson,
  ...jumpsMethod,
  ...jumpsOther,
  ...trickLesson,
  ...programs,
};
