// Turns the programs in programs/ into the lines that the Method panel shows.

import jumpsCpp from "../../programs/jumps.cpp";
import jumpsPython from "../../programs/jumps.py";
import STEP_LINES from "../../programs/lines.json" with { type: "json" };
import trickCpp from "../../programs/trick.cpp";
import trickPython from "../../programs/trick.py";

/** The step that a program is making, and the values to write beside each step's line. */
export type Trace = { step?: string; values?: Record<string, Record<string, number>> };

export type Program = "jumps" | "trick";

const SOURCES = {
  "jumps.cpp": jumpsCpp,
  "jumps.py": jumpsPython,
  "trick.cpp": trickCpp,
  "trick.py": trickPython,
};

export function listingOf(
  program: Program,
  language: "cpp" | "python",
  { step, values = {} }: Trace,
) {
  const file = `${program}.${language === "python" ? "py" : "cpp"}` as const;
  const source = SOURCES[file];
  const steps: Record<string, string[]> = STEP_LINES[file];
  const lines = source
    .trimEnd()
    .split(/\r?\n/)
    .map((text) => {
      const own = Object.keys(steps).find((name) => steps[name]?.includes(text.trim()));
      const shown = Object.entries((own && values[own]) || {});
      return {
        text,
        isLit: own !== undefined && own === step,
        values: shown.map(([name, value]) => `${name} = ${value}`).join(", "),
      };
    });
  return { source, lines };
}
