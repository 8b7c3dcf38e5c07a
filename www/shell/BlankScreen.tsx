// Covers a presentation in black until the next key or click, which does nothing else.

import { useLayoutEffect } from "preact/hooks";
import { t } from "../locales/words.ts";
import { openDialog } from "../store/actions.ts";
import { useApp } from "../ui/context.ts";
import { useModal } from "../ui/Dialog.tsx";

export function BlankScreen() {
  const { app, dispatch } = useApp();
  const dialog = useModal();
  const close = () => dispatch(openDialog(null));

  // In full screen the browser keeps Esc to itself, and the page only sees Present end.
  useLayoutEffect(() => {
    if (!app.display.present) close();
  }, [app.display.present]);

  function onKeyDown(event: KeyboardEvent) {
    event.preventDefault();
    // The key that blanked the screen may still be held down.
    if (!event.repeat) close();
  }

  return (
    <dialog
      ref={dialog}
      id="blank-screen"
      aria-label={t("present.blank")}
      onKeyDown={onKeyDown}
      onClick={close}
      onCancel={close}
    />
  );
}
