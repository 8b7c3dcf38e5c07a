// The page's header: the tabs for the puzzles and the modes, the main actions, and the More menu.

import { addressWith, writeFragment } from "../base/fragment.ts";
import { TeachMenu } from "../features/lessons/TeachMenu.tsx";
import { LANGUAGES, t } from "../locales/words.ts";
import { openDialog, redo, setDisplay, undo } from "../store/actions.ts";
import { typeText } from "../store/inputs.ts";
import { chooseLanguage } from "../store/lessons/actions.ts";
import { linkOf } from "../store/link.ts";
import { switchMode, switchPuzzle } from "../store/navigation.ts";
import { setSpeed, speedsOf, trackOf } from "../store/player.ts";
import { languageOf, modeOf, ownPuzzle } from "../store/state.ts";
import { Button, Icon, IconButton, Segments } from "../ui/Button.tsx";
import { useApp } from "../ui/context.ts";
import { Menu, MenuChoice, MenuItem } from "../ui/Menu.tsx";
import { isLong, speedText } from "../ui/Transport.tsx";
import type { Theme } from "../wasm/invariant_lab.js";

const THEMES: (Theme | null)[] = [null, "light", "dark"];

/** Present and an embedded page have no header. They show only this button, which brings it back. */
export function LeaveButton() {
  const { app, dispatch } = useApp();
  if (app.display.present) {
    const leave = setDisplay({ present: false });
    return <IconButton id="present" icon="close" label={t("header.leave")} action={leave} />;
  }
  const leaveEmbed = setDisplay({ embed: 0, loop: false });
  const fullPageLink = () => writeFragment(linkOf(leaveEmbed(app))).fragment;
  // Where a sandbox forbids a new tab, the full page opens in the frame.
  const openInFull = () => open(addressWith(fullPageLink())) ?? dispatch(leaveEmbed);
  return <IconButton id="leave-embed" icon="whole" label={t("header.open")} onPress={openInFull} />;
}

export function Header() {
  const { app } = useApp();
  const { puzzle } = ownPuzzle(app);
  return (
    <header>
      <nav aria-label={t("header.puzzles")}>
        <h1 translate={false}>Invariant Lab</h1>
        {Object.values(app.library).map(({ puzzle: { name } }) => (
          <Button
            key={name}
            id={`puzzle-${name}`}
            class="tab"
            aria-current={name === puzzle.name && "page"}
            action={switchPuzzle(name)}
          >
            {t(`${name}.name`)}
          </Button>
        ))}
      </nav>
      <Segments
        id="mode"
        label={t("mode.label")}
        choices={puzzle.modes}
        chosen={modeOf(app)}
        name={(mode) => t(`mode.${mode}`)}
        action={switchMode}
      />
      <div class="actions">
        <TeachMenu />
        <Button id="present" class="plain" action={setDisplay({ present: true })}>
          {t("header.present")}
        </Button>
        <Button id="share" class="plain" action={openDialog("share")}>
          {t("header.share")}
        </Button>
        <Menu id="more" class="icon" aria-label={t("header.more")} face={<Icon name="more" />}>
          <MoreMenu />
        </Menu>
      </div>
    </header>
  );
}

function MoreMenu() {
  const { app, puzzle, history, now } = useApp();
  const { Options } = puzzle.view.components(now);
  const track = trackOf(app);
  return (
    <>
      <MenuItem id="help" action={openDialog("help")}>
        {t("header.help")}
      </MenuItem>
      <MenuItem class="item on-phone" action={setDisplay({ present: true })}>
        {t("header.present")}
      </MenuItem>
      {history.past.length > 0 && (
        <MenuItem id="menu-undo" action={undo}>
          {t("play.undo")}
        </MenuItem>
      )}
      {history.future.length > 0 && (
        <MenuItem id="menu-redo" action={redo}>
          {t("play.redo")}
        </MenuItem>
      )}
      <hr />
      {track.hasTransport && !isLong(track, now) && (
        <>
          <MenuItem id="open-go-to" action={typeText("go-to", "")}>
            {t(`player.go-to-${track.counter.unit}`)}…
          </MenuItem>
          <MenuChoice
            id="menu-speed"
            label={t("player.speed")}
            choices={speedsOf(app)}
            chosen={now.speed}
            name={speedText}
            action={setSpeed}
          />
        </>
      )}
      {Options && <Options state={now} />}
      <hr />
      <MenuChoice
        id="language"
        label={t("language.label")}
        choices={Object.keys(LANGUAGES)}
        chosen={languageOf(app)}
        name={(code) => (
          <span translate={false} lang={LANGUAGES[code]?.["language.tag"]}>
            {LANGUAGES[code]?.["language.name"]}
          </span>
        )}
        action={chooseLanguage}
      />
      <MenuChoice
        id="theme"
        label={t("theme.label")}
        choices={THEMES}
        chosen={app.display.theme}
        name={(theme) => t(`theme.${theme ?? "system"}`)}
        action={(theme) => setDisplay({ theme })}
      />
    </>
  );
}
