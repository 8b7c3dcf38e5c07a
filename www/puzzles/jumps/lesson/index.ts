// The lesson on Jumps leads from the two moves to an invariant and what it proves.

import { builtInLesson, opaqueScene } from "../../../base/lessons/scene.ts";
import { t } from "../../../locales/words.ts";
import { ending } from "./ending.tsx";
import { finalBoards, impossibleGoal, twoJumps } from "./games.ts";
import { golden } from "./golden.tsx";
import { routes } from "./routes.ts";
import { shortest } from "./shortest.ts";
import { split } from "./split.ts";
import { sweep } from "./sweep.tsx";
import { towers } from "./towers.ts";
import { lighter, recap, unique } from "./uniqueness.ts";
import { carry, spread } from "./variants.ts";
import { fibonacci, weights } from "./weights.tsx";

export const lesson = builtInLesson(
  [
    {
      title: () => t("jumps.chapter.game"),
      scenes: [opaqueScene(twoJumps), opaqueScene(finalBoards), opaqueScene(routes)],
    },
    {
      title: () => t("jumps.chapter.invariant"),
      scenes: [
        opaqueScene(fibonacci),
        opaqueScene(weights),
        opaqueScene(golden),
        opaqueScene(impossibleGoal),
      ],
    },
    {
      title: () => t("jumps.chapter.one-end"),
      scenes: [opaqueScene(lighter), opaqueScene(unique), opaqueScene(ending), opaqueScene(recap)],
    },
    {
      title: () => t("jumps.chapter.method"),
      scenes: [opaqueScene(split), opaqueScene(towers), opaqueScene(sweep), opaqueScene(shortest)],
    },
    {
      title: () => t("jumps.chapter.other"),
      scenes: [opaqueScene(carry), opaqueScene(spread)],
    },
  ],
  ["moves", "final", "routes", "fibonacci", "golden", "lighter", "towers", "shortest"],
);
