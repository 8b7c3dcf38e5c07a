// Shows a message that does not belong to any one field.

import { formatMessage, t } from "../locales/words.ts";
import { notify } from "../store/actions.ts";
import { Button, IconButton } from "./Button.tsx";
import { useApp } from "./context.ts";
import { useInView } from "./in-view.ts";
import { Paragraphs } from "./Words.tsx";

export function Notice() {
  const { app } = useApp();
  const { notice } = app;
  const offer = notice?.offer;
  const inView = useInView<HTMLDivElement>(notice ?? false);
  return (
    <div id="notice" ref={inView} role="status" class={notice?.isError ? "bad" : undefined}>
      {notice && (
        <>
          <div>
            <Paragraphs texts={notice.lines.map(formatMessage)} />
          </div>
          {offer && (
            <Button id="notice-offer" class="quiet" once action={offer.action}>
              {formatMessage(offer.label)}
            </Button>
          )}
          <IconButton
            id="close-notice"
            icon="close"
            label={t("dialog.close")}
            action={notify(null)}
          />
        </>
      )}
    </div>
  );
}
