// The playback controls: step and play buttons, a scrubber and a counter. A long solution also gets
// a Go to field and a speed menu.

import type { PuzzleState } from "../base/schema.ts";
import { isLocked, isOn } from "../base/switches.ts";
import type { Track } from "../base/track.ts";
import { formatCount, superscript, t } from "../locales/words.ts";
import {
  replaySlowly,
  seek,
  setSpeed,
  speedsOf,
  step,
  togglePlay,
  trackOf,
} from "../store/player.ts";
import { themeOf } from "../store/state.ts";
import { Button, IconButton } from "./Button.tsx";
import { useApp } from "./context.ts";
import { LineInput } from "./LineInput.tsx";
import { Menu, MenuItem } from "./Menu.tsx";

const MAX_SHORT_STEPS = 40;

export const isLong = ({ stops, counter }: Track, { speed }: PuzzleState) =>
  Math.max(stops.count, counter.total) > MAX_SHORT_STEPS || speed !== 1;

export const speedText = (speed: number) =>
  speed < 10 ** 5 ? `${speed}×` : `10${superscript(Math.round(Math.log10(speed)))}×`;

function gradient(colours: string[]) {
  const edge = (index: number) => `${((100 * index) / colours.length).toFixed(2)}%`;
  // The browser parses the gradient at every step, so merge neighbours that have the same colour.
  const stops = colours.flatMap((colour, index) =>
    colour === colours[index + 1] ? [] : `${colour} 0 ${edge(index + 1)}`,
  );
  return `linear-gradient(90deg, ${stops.join(",")})`;
}

export function Transport() {
  const { app, now, dispatch } = useApp();
  const track = trackOf(app);
  const { position, end, scrubber, counter } = track;
  const { unit, value, total } = counter;
  const isTotalHidden = isLocked(now, "total");
  const playback = app.playing ? "pause" : "play";
  const stop = scrubber.at(position);
  const bands = track.bands?.(themeOf(app)) ?? [];
  // The colours would give away the steps to come, so they show only while Steps is open.
  const shown = isOn(now, "steps") && bands.length > 0 ? 1 : stop / Math.max(scrubber.count, 1);
  const hasGoTo = (isLong(track, now) && !isTotalHidden) || "go-to" in now.pendingInputs;
  const digits = formatCount(total).length;

  return (
    <fieldset
      id="transport"
      class={total < 1e6 ? undefined : "long"}
      aria-label={t("player.label")}
    >
      <IconButton
        id="back"
        icon="back"
        label={t("player.back")}
        off={position === 0}
        action={step(-1)}
      />
      <IconButton
        id="play"
        class="icon round"
        icon={playback}
        label={t(`player.${playback}`)}
        action={togglePlay}
      />
      <IconButton
        id="forward"
        icon="forward"
        label={t("player.forward")}
        off={position === end}
        action={step(1)}
      />
      {!isTotalHidden && (
        <input
          id="scrubber"
          type="range"
          min={0}
          max={scrubber.count}
          value={stop}
          style={{
            "--shown": `${100 * shown}%`,
            "--bands": bands[0] ? gradient(bands) : undefined,
          }}
          aria-label={t("player.scrubber")}
          aria-valuetext={t(`player.spoken-${unit}`, { value, total })}
          onInput={({ currentTarget }) => {
            const wanted = currentTarget.valueAsNumber;
            dispatch((state) => seek(trackOf(state).scrubber.position(wanted))(state));
          }}
        />
      )}
      <span class="unit" aria-hidden="true">
        {t(`player.unit-${unit}`)}
      </span>
      <span id="counter">
        {hasGoTo ? (
          <LineInput
            id="go-to"
            label={t(`player.go-to-${unit}`)}
            value={formatCount(value)}
            size={Math.max(2, digits - digits / 8)}
            isDigits
          />
        ) : (
          <span style={{ minWidth: `${digits}ch` }}>{formatCount(value)}</span>
        )}{" "}
        {!isTotalHidden && t("player.of", { total })}
      </span>
      {isLong(track, now) && !isTotalHidden && (
        <Menu id="speed" title={t("player.speed")} face={speedText(now.speed)}>
          {speedsOf(app).map((speed) => (
            <MenuItem
              key={speed}
              id={`speed-${speed}`}
              aria-current={speed === now.speed}
              action={setSpeed(speed)}
            >
              {speedText(speed)}
            </MenuItem>
          ))}
        </Menu>
      )}
    </fieldset>
  );
}

/** A class may miss a step, so Present can show it again. */
export function ReplayButton() {
  const { app } = useApp();
  const { position, hasTransport } = trackOf(app);
  if (position === 0 && !hasTransport) return null;
  return (
    <Button id="replay" title={t("keys.replay")} off={position === 0} action={replaySlowly}>
      {t("teach.replay")}
    </Button>
  );
}
