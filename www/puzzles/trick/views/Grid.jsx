// What stands round the grid: its menu, the legend, the zoom, and the switches.

import { catalogue } from "../../../base/core.js";
import { t } from "../../../locales/words.js";
import { Box } from "../../../ui/Box.jsx";
import { Button, Segments, Switch } from "../../../ui/Button.jsx";
import { usePage } from "../../../ui/context.js";
import { Menu, MenuItem, MenuRow } from "../../../ui/Menu.jsx";
import { UndoButtons, ZoomButtons } from "../../../ui/StageControls.jsx";
import { resetGrid, resize, setEditing } from "../input.js";
import { positionOf, summaryOf } from "../model.js";
import { extrasOf, longerSide, showWhole, switchesOf } from "../picture.js";
import { CROWDS, ROLES } from "../schema.js";
import { Strategies } from "./Panels.jsx";

/** @import { TrickState } from "../schema.js" */

const SIZES = ["3", "4", "6", "9", "30", "100"];
/** Up to this many pictures to a side, all are large enough without the zoom's buttons. */
const LARGEST_SMALL = 14;

/** @param {{ state: TrickState }} props */
export function GridMenu({ state }) {
  const { send } = usePage();
  const { rows, columns } = summaryOf(state);
  const rules =
    state.rules !== "sgu" || state.mode === "check" ? ` · ${state.rules.toUpperCase()}` : "";
  return (
    <>
      {state.mode === "play" && (
        <Menu id="role" title={t("role.label")} face={t(`role.${state.role}`)}>
          {ROLES.map((role) => (
            <MenuItem
              key={role}
              id={`role-${role}`}
              aria-current={role === state.role}
              onPress={() => send(() => ({ patch: { role } }))}
            >
              {t(`role.${role}`)} <small>{t(`role.${role}-is`)}</small>
            </MenuItem>
          ))}
        </Menu>
      )}
      <Menu id="input" face={`${rows} × ${columns}${rules}`}>
        <GridItems state={state} />
      </Menu>
    </>
  );
}

/** @param {{ state: TrickState }} props */
function GridItems({ state }) {
  const { send } = usePage();
  return (
    <>
      <MenuRow label={t("trick.size")}>
        <Box id="size" label={t("trick.size")} value={state.n} size={6} />
      </MenuRow>
      <div class="row">
        {SIZES.map((n) => (
          <MenuItem
            key={n}
            id={`size-${n}`}
            class=""
            aria-label={`${n} × ${n}`}
            aria-pressed={n === state.n}
            onPress={() => send(resize(n))}
          >
            {n}
          </MenuItem>
        ))}
      </div>
      <MenuItem id="edit-grid" onPress={() => send(setEditing(true))}>
        {t("grid.open")}
      </MenuItem>
      <hr />
      {state.mode === "watch" && (
        <>
          <Strategies state={state} id="strategy" />
          <MenuRow label={t("end.label")}>
            <Box
              id="end"
              label={t("end.label")}
              value={String(state.end ?? "")}
              size={5}
              isDigits
            />
          </MenuRow>
        </>
      )}
      <MenuRow label={t("limits.label")}>
        <Segments
          id="rules"
          label={t("limits.label")}
          choices={catalogue().rules}
          chosen={state.rules}
          name={(rules) => rules.toUpperCase()}
          onChoose={(rules) => send(() => ({ patch: { rules } }))}
        />
      </MenuRow>
      <p class="hint">{t("magician.range", { ...summaryOf(state) })}</p>
    </>
  );
}

/** @param {{ state: TrickState }} props */
export function EditControls({ state }) {
  const { send } = usePage();
  return (
    <>
      <div class="game">
        <span aria-hidden="true">{t("grid.start")}</span>
        <Box id="start" label={t("grid.start")} value={String(state.start)} size={4} isDigits />
        <Button
          id="reset-grid"
          off={state.holes.length === 0 && state.start === catalogue().usualStart}
          onPress={() => send(resetGrid)}
        >
          {t("grid.reset")}
        </Button>
      </div>
      <div class="game">
        <UndoButtons />
        <Button id="done" class="primary" once onPress={() => send(setEditing(false))}>
          {t("edit.done")}
        </Button>
      </div>
    </>
  );
}

/** @param {{ state: TrickState }} props */
export function Legend({ state }) {
  const hasRings = extrasOf(state).possible && (positionOf(state) > 0 || state.mode === "play");
  return hasRings ? <p class="ring-key">{t("legend.possible")}</p> : null;
}

/** @param {{ state: TrickState }} props */
export function Zoom({ state }) {
  const { send } = usePage();
  return longerSide(state) > LARGEST_SMALL || state.view ? (
    <ZoomButtons onWhole={() => send(showWhole)} />
  ) : null;
}

/** @param {{ state: TrickState }} props */
export function Options({ state }) {
  const { send } = usePage();
  const set = (/** @type {Partial<TrickState>} */ patch) => send(() => ({ patch }));
  return (
    <>
      {state.mode !== "play" && (
        <MenuRow label={t("by.label")}>
          <Segments
            id="by"
            label={t("by.label")}
            choices={/** @type {const} */ (["round", "move"])}
            chosen={state.by}
            name={(by) => t(`by.${by}`)}
            onChoose={(by) => set({ by })}
          />
        </MenuRow>
      )}
      {Object.entries(switchesOf(state)).map(([name, usually]) => (
        <Switch key={name} state={state} name={name} usually={usually} />
      ))}
      {state.mode === "watch" && (
        <>
          <Switch state={state} name="result" />
          <MenuRow label={t("crowd.label")}>
            <Segments
              id="fingers"
              label={t("crowd.label")}
              choices={CROWDS}
              chosen={state.fingers}
              name={String}
              onChoose={(fingers) => set({ fingers })}
            />
          </MenuRow>
          {state.fingers > 0 && (
            <Button
              id="reseed"
              class="item"
              onPress={() => send(({ seed }) => ({ patch: { seed: (seed + 1) % 2 ** 32 } }))}
            >
              {t("crowd.again")}
            </Button>
          )}
        </>
      )}
    </>
  );
}
