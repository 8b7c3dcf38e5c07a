// The one gate between the core's facts and all that shows them: sentences, views, pictures, exports
// and print. While a scene's answer is hidden, only the facts that are named as harmless get through.

import { memoized } from "./core.ts";
import type { PuzzleState } from "./schema.ts";
import { isVerdictHidden } from "./switches.ts";

/** The facts that can never be undefined, and so need a blank value if they are withheld. */
type Needed<Facts> = {
  [Name in keyof Facts as undefined extends Facts[Name] ? never : Name]: Facts[Name];
};

/**
 * Puts a reader of facts behind the gate. A fact that is not `harmless` is then undefined, or has its
 * value in `blanks`. So a fact that is added to the core is withheld until someone decides otherwise.
 */
export function gated<
  S extends PuzzleState,
  Rest extends unknown[],
  Facts extends object,
  Name extends keyof Facts,
>(
  read: (state: S, ...rest: Rest) => Facts,
  harmless: Name[],
  blanks: NoInfer<Omit<Needed<Facts>, Name>>,
) {
  const withoutVerdict = memoized((facts: Facts) => ({
    ...Object.fromEntries(harmless.map((name) => [name, facts[name]])),
    ...blanks,
  }));
  return (state: S, ...rest: Rest) =>
    isVerdictHidden(state) ? (withoutVerdict(read(state, ...rest)) as Facts) : read(state, ...rest);
}
