// The tabs of the panels, and the switch for the map.

import { isOn, toggle, unlockedViews } from "../base/switches.ts";
import { t } from "../locales/words.ts";
import { togglePanel } from "../store/panels.ts";
import { onStage } from "../store/state.ts";
import { Button } from "./Button.tsx";
import { useApp } from "./context.ts";

export function Tabs() {
  const { app, dispatch, send } = useApp();
  const { puzzle, now } = onStage(app);
  const { panels, openPanel, hasMap } = unlockedViews(puzzle, now);
  return (
    <div class="tabs">
      {panels.length > 0 && (
        <fieldset class="segments" aria-label={t("panel.label")}>
          {panels.map(({ name, title }) => (
            <Button
              key={name}
              id={`reveal-${name}`}
              aria-pressed={name === openPanel?.name}
              onPress={() => dispatch(togglePanel(name))}
            >
              {t(title)}
            </Button>
          ))}
        </fieldset>
      )}
      {hasMap && (
        <Button id="reveal-map" aria-pressed={isOn(now, "map")} onPress={() => send(toggle("map"))}>
          {t("panel.map")}
        </Button>
      )}
    </div>
  );
}
