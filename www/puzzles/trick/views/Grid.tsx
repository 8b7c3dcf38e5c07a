// The controls around the grid: its menu, the editor, the legend, the zoom and the switches.

import { catalogue } from "../../../base/core.ts";
import { t } from "../../../locales/words.ts";
import { openActivity } from "../../../store/navigation.ts";
import { Button, Segments, Switch, Switches } from "../../../ui/Button.tsx";
import { useApp } from "../../../ui/context.ts";
import { LineInput } from "../../../ui/LineInput.tsx";
import { Menu, MenuChoice, MenuItem, MenuRow } from "../../../ui/Menu.tsx";
import { UndoRow, ZoomButtons } from "../../../ui/StageControls.tsx";
import { chooseStrategy, resetGrid, resize, setEditing } from "../input.ts";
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
  const { dispatch } = useApp();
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
              onPress={() => role === state.role || dispatch(openActivity({ role }))}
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
  const { send } = useApp();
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
            onPress={() => send(resize(n))}
          >
            {n}
          </MenuItem>
        ))}
      </div>
      <MenuItem id="edit-grid" onPress={() => send(setEditing(true))}>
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
            onChoose={(rules) => send<TrickState>(() => ({ patch: { rules } }))}
          />
          <p class="hint">{t("magician.range", { ...summaryOf(state) })}</p>
        </>
      )}
    </>
  );
}

export function Strategies({ state, id }: { state: TrickState; id: string }) {
  const { send } = useApp();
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
      onChoose={(name) => name && send(chooseStrategy(name))}
    />
  );
}

export function EditControls({ state }: { state: TrickState }) {
  const { send } = useApp();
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
          onPress={() => send(resetGrid)}
        >
          {t("grid.reset")}
        </Button>
      </div>
      <UndoRow>
        <Button id="done" class="primary" onPress={() => send(setEditing(false))}>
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
  const { send } = useApp();
  return longerSide(state) > LARGEST_WITHOUT_ZOOM_BUTTONS || state.view ? (
    <ZoomButtons onWhole={() => send(showWhole)} />
  ) : null;
}

export function Options({ state }: { state: TrickState }) {
  const { send } = useApp();
  const set = (patch: Partial<TrickState>) => send(() => ({ patch }));
  return (
    <>
      {state.mode !== "play" && (
        <MenuChoice
          id="by"
          label={t("by.label")}
          choices={["round", "move"] as const}
          chosen={state.by}
          name={(by) => t(`by.${by}`)}
          onChoose={(by) => set({ by })}
        />
      )}
      <Switches state={state} defaults={switchesOf(state)} />
      {state.mode !== "play" && <Switch state={state} name="map" />}
      {state.mode === "watch" && (
        <>
          <Switch state={state} name="result" />
          <MenuChoice
            id="fingers"
            label={t("crowd.label")}
            choices={CROWDS}
            chosen={state.fingers}
            name={String}
            onChoose={(fingers) => set({ fingers })}
          />
          {state.fingers > 0 && (
            <Button
              id="reseed"
              class="item"
              onPress={() =>
                send<TrickState>(({ seed }) => ({ patch: { seed: (seed + 1) % 2 ** 32 } }))
              }
            >
              {t("crowd.again")}
            </Button>
          )}
        </>
      )}
    </>
  );
}
