// Buttons, icons and checkboxes.

import type { ComponentChildren, ComponentProps } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Command } from "../base/command.ts";
import type { PuzzleState } from "../base/schema.ts";
import type { Switch } from "../base/switches.ts";
import { isLocked, isOn, toggle } from "../base/switches.ts";
import type { PanelName } from "../base/view.ts";
import type { PlainKey } from "../locales/words.ts";
import { t } from "../locales/words.ts";
import { execute } from "../store/actions.ts";
import type { Action } from "../store/state.ts";
import { PaperContext, useStore } from "./context.ts";
import { copy } from "./output.ts";

const CONFIRMATION_MS = 1800;

const ICONS = {
  first: "M17 6l-6 6 6 6-6-6zM7 6v12",
  back: "M14.5 6l-6 6 6 6-6-6z",
  play: "M8.5 6v12l10-6z",
  pause: "M8 6.5v11h1.5v-11zM14.5 6.5v11h1.5v-11z",
  forward: "M9.5 6l6 6-6 6 6-6z",
  in: "M6 12h12M12 6v12",
  out: "M6 12h12",
  whole: "M5 9V5h4H5zM19 9V5h-4h4zM5 15v4h4H5zM19 15v4h-4h4z",
  follow: "M12 3v4M12 17v4M3 12h4M17 12h4M12 10a2 2 0 100 4 2 2 0 000-4z",
  up: "M12 18V6M7.5 10.5L12 6M16.5 10.5L12 6",
  down: "M12 6v12M7.5 13.5L12 18M16.5 13.5L12 18",
  close: "M7 7l10 10M17 7L7 17",
  more: "M5 11a1 1 0 100 2 1 1 0 000-2zM12 11a1 1 0 100 2 1 1 0 000-2zM19 11a1 1 0 100 2 1 1 0 000-2z",
};

/** A press sends a `command` to the puzzle on stage, dispatches an `action`, or calls `onPress`. */
export type ButtonProps<S = PuzzleState> = Omit<ComponentProps<"button">, "command"> & {
  command?: Command<S>;
  action?: Action;
  onPress?: () => unknown;
  /** Uses `aria-disabled`, because a button with `disabled` would lose the keyboard's focus. */
  off?: boolean;
  /** Ignores the second click of a double click. */
  once?: boolean;
};

export function Button<S extends PuzzleState>(props: ButtonProps<S>) {
  const {
    command,
    action = command && execute(command),
    onPress,
    off,
    once,
    ...attributes
  } = props;
  const { dispatch } = useStore();
  function onClick({ detail }: MouseEvent) {
    if (off || (once && detail > 1)) return;
    onPress?.();
    if (action) dispatch(action);
  }
  return (
    <button type="button" aria-disabled={off || undefined} onClick={onClick} {...attributes} />
  );
}

export const Icon = ({ name }: { name: keyof typeof ICONS }) => (
  <svg class="icon-shape" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

export const IconButton = <S extends PuzzleState>({
  icon,
  label,
  ...attributes
}: ButtonProps<S> & { icon: keyof typeof ICONS; label: string }) => (
  <Button class="icon" aria-label={label} title={label} {...attributes}>
    <Icon name={icon} />
  </Button>
);

export interface SegmentsProps<T, S> {
  id: string;
  label: string;
  choices: readonly T[];
  chosen: T | null;
  name: (choice: T) => ComponentChildren;
  command?: (choice: T) => Command<S>;
  action?: (choice: T) => Action;
  onChoose?: (choice: T) => unknown;
}

/** A row of buttons of which one is pressed. In print, it is a heading that names the choice. */
export function Segments<T extends string | number | null, S extends PuzzleState>(
  props: SegmentsProps<T, S>,
) {
  const { id, label, choices, chosen, name, command, action, onChoose } = props;
  if (useContext(PaperContext)) return <h2>{choices.filter((it) => it === chosen).map(name)}</h2>;
  return (
    <fieldset id={id} class="segments" aria-label={label}>
      {choices.map((choice) => (
        <Button
          key={choice}
          id={`${id}-${choice ?? "none"}`}
          aria-pressed={choice === chosen}
          command={command?.(choice)}
          action={action?.(choice)}
          onPress={() => onChoose?.(choice)}
        >
          {name(choice)}
        </Button>
      ))}
    </fieldset>
  );
}

export const Checkbox = ({
  id,
  isChecked,
  onToggle,
  children,
}: {
  id: string;
  isChecked: boolean;
  onToggle: (isChecked: boolean) => unknown;
  children: ComponentChildren;
}) => (
  <label class="check">
    <input id={id} type="checkbox" checked={isChecked} onChange={() => onToggle(!isChecked)} />
    {children}
  </label>
);

/** The switches that a menu can offer, each with whether it is on until the user changes it. */
export type SwitchDefaults = Partial<Record<Exclude<Switch, PanelName>, boolean>>;

/** A checkbox for each switch, which the link stores under `show` or `hide`. */
export function Switches({ state, defaults }: { state: PuzzleState; defaults: SwitchDefaults }) {
  const { send } = useStore();
  const names = Object.keys(defaults) as (keyof SwitchDefaults)[];
  return names
    .filter((name) => !isLocked(state, name))
    .map((name) => (
      <Checkbox
        key={name}
        id={`show-${name}`}
        isChecked={isOn(state, name, defaults[name])}
        onToggle={() => send(toggle(name, defaults[name]))}
      >
        {t(`switch.${name}`)}
      </Checkbox>
    ));
}

/** Copies a text, and says for a moment whether that worked. */
export function CopyButton({
  text,
  children = t("copy.button"),
  ...attributes
}: ButtonProps & { text: () => string }) {
  const [outcome, setOutcome] = useState<PlainKey>();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  const onPress = async () => setOutcome((await copy(text())) ? "copy.done" : "copy.refused");
  return (
    <Button aria-live="polite" onPress={onPress} {...attributes}>
      {outcome ? t(outcome) : children}
    </Button>
  );
}
