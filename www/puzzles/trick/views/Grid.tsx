// The controls around the grid: its menu, the editor, the legend, the zoom and the switches.

import { catalogue } from "../../../base/core.ts";
import { t } from "../../../locales/words.ts";
import { openActivity } from "../../../store/navigation.ts";
import { Button, Segments, Switches } from "../../../ui/Button.tsx";
import { LineInput } from "../../../ui/LineInput.tsx";
import { Menu, MenuChoice, MenuItem, MenuRow } from "../../../ui/Menu.tsx";
import { UndoRow, ZoomButtons } from "../../../ui/StageControls.tsx";
import { chooseStrategy, resetGrid, resize, set, setEditing } from "../input.ts";
import { longerSide, modelOf, positionOf, summaryOf } from "../model.ts";
import { extrasOf, showWhole, switchesOf } from "../picture.ts";
import type { TrickState } from "../schema.ts";
import { CROWDS, ROLES } from "../schema.ts";

const SIZES = ["3", "4", "6", "9", "30", "100"];
/** A grid with up to this many pictures to a side needs no zoom buttons. */
const LARGEST_WITHOUT_ZOOM_BUTTONS = 14;

/** Whose limits on K apply matters only to a contestant, who chooses them in Check. */
const showsRules = ({ mode, rules }: TrickState) => mode === "check" || rules !== "sgu";

export function GridMenu({ state }: { state: TrickState }) {
  const { rows, columns } = summaryOf(state);
  const rules = showsRules(state) ? ` · ${state.rules.toUpperCase()}` : "";
  return (
    <>
      {state.mode === "play" && (
        <Menu id="role" title={t("role.label")} face={t(`role.${state.role}`)}>
          {ROLES.map((role) => (
            <MenuItem
              key={role}
              id={`role-${role}`}
              aria-current={role === state.role}
              action={role === state.role ? undefined : openActivity({ role })}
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

function GridItems({ state }: { state: TrickState }) {
  return (
    <>
      <MenuRow label={t("trick.size")}>
        <LineInput id="size" label={t("trick.size")} value={state.n} size={6} />
      </MenuRow>
      <div class="row">
        {SIZES.map((n) => (
          <MenuItem
            key={n}
            id={`size-${n}`}
            class=""
            aria-label={`${n} × ${n}`}
            aria-pressed={n === state.n}
            command={resize(n)}
          >
            {n}
          </MenuItem>
        ))}
      </div>
      <MenuItem id="edit-grid" command={setEditing(true)}>
        {t("grid.open")}
      </MenuItem>
      {(state.mode === "watch" || showsRules(state)) && <hr />}
      {state.mode === "watch" && (
        <>
          <Strategies state={state} id="strategy" />
          <MenuRow label={t("end.label")}>
            <LineInput
              id="end"
              label={t("end.label")}
              value={String(state.end ?? "")}
              size={5}
              isDigits
            />
          </MenuRow>
        </>
      )}
      {showsRules(state) && (
        <>
          <MenuChoice
            id="rules"
            label={t("limits.label")}
            choices={catalogue().rules}
            chosen={state.rules}
            name={(rules) => rules.toUpperCase()}
            command={(rules) => set({ rules })}
          />
          <p class="hint">{t("magician.range", { ...summaryOf(state) })}</p>
        </>
      )}
    </>
  );
}

export function Strategies({ state, id }: { state: TrickState; id: string }) {
  const { strategy } = summaryOf(state);
  const names = catalogue().trickStrategies;
  const lengths = modelOf(state).lengths();
  return (
    <Segments
      id={id}
      label={t("strategy.label")}
      choices={names}
      chosen={state.end === null ? strategy : null}
      name={(name) =>
        name && (
          <>
            {t(`strategy.${name}`)}{" "}
            <small>{t("strategy.rounds", { rounds: lengths[names.indexOf(name)] ?? 0 })}</small>
          </>
        )
      }
      command={chooseStrategy}
    />
  );
}

export function EditControls({ state }: { state: TrickState }) {
  return (
    <>
      <div class="game">
        <span aria-hidden="true">{t("grid.start")}</span>
        <LineInput
          id="start"
          label={t("grid.start")}
          value={String(state.start)}
          size={4}
          isDigits
        />
        <Button
          id="reset-grid"
          off={state.holes.length === 0 && state.start === catalogue().usualStart}
          command={resetGrid}
        >
          {t("grid.reset")}
        </Button>
      </div>
      <UndoRow>
        <Button id="done" class="primary" command={setEditing(false)}>
          {t("edit.done")}
        </Button>
      </UndoRow>
    </>
  );
}

export function Legend({ state }: { state: TrickState }) {
  const hasRings = extrasOf(state).possible && (positionOf(state) > 0 || state.mode === "play");
  return hasRings ? <p class="ring-key">{t("legend.possible")}</p> : null;
}

export function Zoom({ state }: { state: TrickState }) {
  return longerSide(state) > LARGEST_WITHOUT_ZOOM_BUTTONS || state.view ? (
    <ZoomButtons showWhole={showWhole} />
  ) : null;
}

export function Options({ state }: { state: TrickState }) {
  return (
    <>
      {state.mode !== "play" && (
        <MenuChoice
          id="by"
          label={t("by.label")}
          choices={["round", "move"] as const}
          chosen={state.by}
          name={(by) => t(`by.${by}`)}
          command={(by) => set({ by })}
        />
      )}
      <Switches state={state} defaults={switchesOf(state)} />
      {state.mode !== "play" && <Switches state={state} defaults={{ map: false }} />}
      {state.mode === "watch" && (
        <>
          <Switches state={state} defaults={{ result: false }} />
          <MenuChoice
            id="fingers"
            label={t("crowd.label")}
            choices={CROWDS}
            chosen={state.fingers}
            name={String}
            command={(fingers) => set({ fingers })}
          />
          {state.fingers > 0 && (
            <Button id="reseed" class="item" command={set({ seed: (state.seed + 1) % 2 ** 32 })}>
              {t("crowd.again")}
            </Button>
          )}
        </>
      )}
    </>
  );
}
