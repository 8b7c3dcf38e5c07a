// The Share dialog's lines for the picture and the animation.

import { useEffect, useState } from "preact/hooks";
import { message, t } from "../../locales/words.ts";
import { notify } from "../../store/actions.ts";
import { onStage } from "../../store/state.ts";
import type { Store } from "../../store/store.ts";
import { Button, Checkbox } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { download } from "../../ui/output.ts";
import { LONGEST_GIF_SECONDS, nameOf, spanOf } from "../export/frames.ts";
import { gifOf } from "../export/gif.ts";
import { pngOf, svgOf } from "../export/picture.ts";
import { canReadCanvas } from "../export/readback.ts";
import { ShareRow } from "./ShareRow.tsx";

/** Starts an export of pixels, or says why the browser would spoil it. */
function exportPixels(store: Store, start: () => void) {
  if (canReadCanvas()) start();
  else store.dispatchQuietly(notify({ lines: [message("export.blocked")], isError: true }));
}

export function ExportRows() {
  const { app, store } = useApp();
  const [hasCaption, setCaption] = useState(true);
  const save = (extension: string, blob: Blob) => download(`${nameOf(app)}.${extension}`, blob);
  const savePng = async () => save("png", await pngOf(app, hasCaption));
  return (
    <>
      <ShareRow label={t("export.picture")}>
        <Button id="export-png" once onPress={() => exportPixels(store, savePng)}>
          {t("file.save", { name: "PNG" })}
        </Button>
        <Button id="export-svg" once onPress={() => save("svg", svgOf(app, hasCaption))}>
          {t("file.save", { name: "SVG" })}
        </Button>
        <Checkbox
          id="export-caption"
          isChecked={hasCaption}
          onToggle={() => setCaption(!hasCaption)}
        >
          {t("export.caption")}
        </Checkbox>
      </ShareRow>
      {spanOf(app) && <Animation hasCaption={hasCaption} />}
    </>
  );
}

/** One button starts the GIF and cancels it, so the keyboard's focus stays. */
function Animation({ hasCaption }: { hasCaption: boolean }) {
  const { app, store } = useApp();
  const { puzzle, scene } = onStage(app);
  const [job, setJob] = useState(null as AbortController | null);
  const [done, report] = useState(0);
  useEffect(() => () => job?.abort(), [job]);

  async function make() {
    const own = new AbortController();
    setJob(own);
    report(0);
    try {
      const gif = await gifOf(app, hasCaption, { report, signal: own.signal });
      if (gif) download(`${puzzle.name}.gif`, gif);
    } finally {
      setJob((latest) => (latest === own ? null : latest));
    }
  }

  const reach = scene ? "seen" : spanOf(app)?.first ? "rest" : "whole";
  const hint = t(`export.gif-${reach}`, { seconds: LONGEST_GIF_SECONDS });
  return (
    <ShareRow label={t("export.animation")} hint={job ? undefined : hint}>
      <Button
        id={job ? "export-cancel" : "export-gif"}
        once
        onPress={job ? () => job.abort() : () => exportPixels(store, make)}
      >
        {job ? t("export.cancel") : t("file.save", { name: "GIF" })}
      </Button>
      {job && <progress id="export-progress" value={done} aria-label={t("export.progress")} />}
    </ShareRow>
  );
}
