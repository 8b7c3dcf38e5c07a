// Typos that the type checker must catch. `tsc` fails if any of them compiles.

import type { Schema } from "../www/base/schema.ts";
import { isLocked } from "../www/base/switches.ts";
import { t } from "../www/locales/words.ts";
import type { JumpsState } from "../www/puzzles/jumps/schema.ts";
import { onStage, type State } from "../www/store/state.ts";

export function typos(app: State, state: JumpsState) {
  const right = [
    onStage(app).now.speed,
    state.drag?.of,
    isLocked(state, "branch"),
    t("strategy.past-limit", { limit: 1 }),
  ];
  const resetBy: Schema<JumpsState>["square"]["resetBy"] = ["tool"];

  // @ts-expect-error: a field that every puzzle has
  onStage(app).now.sped;
  // @ts-expect-error: a field of the drag
  state.drag?.off;
  // @ts-expect-error: the name of a feature
  isLocked(state, "brnach");
  // @ts-expect-error: the name of a field in the schema
  const resetByTypo: typeof resetBy = ["tol"];
  // @ts-expect-error: a value in a message
  t("strategy.past-limit", { limt: 1 });

  return [right, resetBy, resetByTypo];
}
