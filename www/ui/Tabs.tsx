// The tabs of the panels, and the switch for the map.

import { isOn, toggle, unlockedViews } from "../base/switches.ts";
import { t } from "../locales/words.ts";
import { togglePanel } from "../store/panels.ts";
import { Button, Segments } from "./Button.tsx";
import { useApp } from "./context.ts";

export function Tabs() {
  const { puzzle, now } = useApp();
  const { panels, openPanel, hasMap } = unlockedViews(puzzle, now);
  if (panels.length === 0) return null;
  return (
    <div class="tabs">
      <Segments
        id="reveal"
        label={t("panel.label")}
        choices={panels.map(({ name }) => name)}
        chosen={openPanel?.name ?? null}
        name={(name) => panels.map((panel) => panel.name === name && t(panel.title))}
        action={togglePanel}
      />
      {hasMap && (
        <Button id="reveal-map" aria-pressed={isOn(now, "map")} command={toggle("map")}>
          {t("panel.map")}
        </Button>
      )}
    </div>
  );
}
