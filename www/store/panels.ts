// Opens and closes the panels beside the stage.

import type { Switch } from "../base/switches.ts";
import { isOn, toggle } from "../base/switches.ts";
import { execute, setDisplay } from "./actions.ts";
import type { Action } from "./state.ts";
import { onStage } from "./state.ts";

/** The Method panel opens on its first tab. Only a link that names no tab opens it on C++. */
export const togglePanel =
  (name: Switch): Action =>
  (state) => {
    const next = execute(toggle(name))(state);
    const needsTab = name === "code" && isOn(onStage(next).now, name) && !next.display.code;
    return needsTab ? setDisplay({ code: "method" })(next) : next;
  };
