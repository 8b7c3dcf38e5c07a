// The modal dialogs. One is open for as long as it is rendered.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/words.ts";
import { openDialog } from "../store/actions.ts";
import { IconButton } from "./Button.tsx";
import { useApp } from "./context.ts";
import { Notice } from "./Notice.tsx";

/** Returns the ref for a `<dialog>`, and keeps that open while the component is rendered. */
function useModal() {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // The browser restores the focus when a dialog is closed, but not when it is only removed.
    return () => element?.close();
  }, []);
  return dialog;
}

export function Dialog({
  title,
  isWide,
  besideTitle,
  children,
}: {
  title: string;
  isWide?: boolean;
  besideTitle?: ComponentChildren;
  children: ComponentChildren;
}) {
  const { dispatch } = useApp();
  const dialog = useModal();
  useLayoutEffect(() => {
    const textarea = dialog.current?.querySelector<HTMLTextAreaElement>(".field textarea");
    textarea?.focus();
    textarea?.select();
    textarea?.scrollTo(0, 0);
  }, []);
  const close = () => dispatch(openDialog(null));
  return (
    <dialog
      ref={dialog}
      id="dialog"
      class={isWide ? "wide" : undefined}
      aria-labelledby="dialog-title"
      onClose={({ currentTarget }) => currentTarget.isConnected && close()}
      // The body fills the dialog, so only a press on the backdrop has the dialog as its target.
      onMouseDown={({ target }) => target === dialog.current && close()}
    >
      <div class="dialog-body stack">
        <div class="head">
          <h2 id="dialog-title">{title}</h2>
          {besideTitle}
          <IconButton id="close" icon="close" label={t("dialog.close")} onPress={close} />
        </div>
        <Notice />
        {children}
      </div>
    </dialog>
  );
}

/** Covers a presentation in black until the next key or click, which does nothing else. */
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
