// These rows of the Share dialog save the picture and the animation.

import { useEffect, useState } from "preact/hooks";
import { message, t } from "../../locales/words.ts";
import { notifyError } from "../../store/actions.ts";
import type { Store } from "../../store/store.ts";
import { Button, Checkbox } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { download } from "../../ui/output.ts";
import { fileNameOf, gifRange, hasGif, MAX_GIF_SECONDS } from "../export/frames.ts";
import { gifOf } from "../export/gif.ts";
import { pngOf, svgOf } from "../export/picture.ts";
import { canReadCanvas } from "../export/readback.ts";
import { ShareRow } from "./ShareRow.tsx";

/** Starts a PNG or GIF export, or shows an error if the browser would spoil its pixels. */
function exportPixels(store: Store, start: () => void) {
  if (canReadCanvas()) start();
  else store.dispatchQuietly(notifyError(message("export.blocked")));
}

export function ExportRows() {
  const { app, store } = useApp();
  const [hasCaption, setHasCaption] = useState(true);
  const save = (extension: string, blob: Blob) => download(`${fileNameOf(app)}.${extension}`, blob);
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
        <Checkbox id="export-caption" isChecked={hasCaption} onToggle={setHasCaption}>
          {t("export.caption")}
        </Checkbox>
      </ShareRow>
      {hasGif(app) && <AnimationRow hasCaption={hasCaption} />}
    </>
  );
}

/** The same button starts and cancels the GIF, so that it keeps the keyboard focus. */
function AnimationRow({ hasCaption }: { hasCaption: boolean }) {
  const { app, puzzle, scene, store } = useApp();
  const [job, setJob] = useState<AbortController | null>(null);
  const [progress, setProgress] = useState(0);
  useEffect(() => () => job?.abort(), [job]);

  async function saveGif() {
    const controller = new AbortController();
    setJob(controller);
    setProgress(0);
    try {
      const gif = await gifOf(app, hasCaption, controller.signal, setProgress);
      if (gif) download(`${puzzle.name}.gif`, gif);
    } finally {
      setJob((latest) => (latest === controller ? null : latest));
    }
  }

  const extent = scene ? "seen" : gifRange(app)?.first ? "rest" : "whole";
  const hint = t(`export.gif-${extent}`, { seconds: MAX_GIF_SECONDS });
  return (
    <ShareRow label={t("export.animation")} hint={job ? undefined : hint}>
      <Button
        id={job ? "export-cancel" : "export-gif"}
        once
        onPress={job ? () => job.abort() : () => exportPixels(store, saveGif)}
      >
        {job ? t("export.cancel") : t("file.save", { name: "GIF" })}
      </Button>
      {job && <progress id="export-progress" value={progress} aria-label={t("export.progress")} />}
    </ShareRow>
  );
}
