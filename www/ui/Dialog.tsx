// The modal dialog. The state says which one is open.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/words.ts";
import { openDialog } from "../store/actions.ts";
import type { Action } from "../store/state.ts";
import { IconButton } from "./Button.tsx";
import { useApp } from "./context.ts";
import { Notice } from "./Notice.tsx";

export function Dialog({
  title,
  isWide,
  closes = openDialog(null),
  children,
}: {
  title: string;
  isWide?: boolean;
  closes?: Action;
  children: ComponentChildren;
}) {
  const { dispatch } = useApp();
  const dialog = useRef(null as HTMLDialogElement | null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const area = element?.querySelector("textarea");
    area?.focus();
    area?.select();
    area?.scrollTo(0, 0);
    // Closing, unlike removing, gives the focus back.
    return () => element?.close();
  }, []);
  const close = () => dispatch(closes);
  return (
    <dialog
      ref={dialog}
      id="dialog"
      class={isWide ? "wide" : undefined}
      aria-labelledby="dialog-title"
      onClose={({ currentTarget }) => currentTarget.isConnected && close()}
      // The body fills the dialog, so a press on the dialog itself is on its backdrop. The second
      // press of a double click on the button that opened it lands there too.
      onMouseDown={({ target, detail }) => target === dialog.current && detail < 2 && close()}
    >
      <div class="dialog-body">
        <div class="head">
          <h2 id="dialog-title">{title}</h2>
          <IconButton id="close" icon="close" label={t("dialog.close")} onPress={close} />
        </div>
        <Notice />
        {children}
      </div>
    </dialog>
  );
}
