// The Share dialog offers a link to what is on stage, and every way to save or print it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { catalogue } from "../../base/core.ts";
import { followPasted } from "../../browser/paste.ts";
import { t } from "../../locales/words.ts";
import { textOnStage } from "../../store/lessons/draft.ts";
import { Button } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { copy, download } from "../../ui/output.ts";
import { printSheet } from "../print/print.tsx";
import { Embed } from "./Embed.tsx";
import { ExportRows } from "./ExportRows.tsx";
import { linksOf } from "./links.ts";
import { downloadPage } from "./page-file.ts";
import { CopyField, ShareRow } from "./ShareRow.tsx";

export function Share() {
  const { app, scene } = useApp();
  const { link, isServed } = linksOf(app, location.href);
  return (
    <Dialog title={t("header.share")}>
      {link ? (
        <SharedLink link={link} isServed={isServed} />
      ) : (
        <p id="share-status">{t("share.too-long", { limit: catalogue().longestLink })}</p>
      )}
      {textOnStage(app) !== undefined && (
        <p id="share-answers" class="callout">
          {t("teach.holds-answers")}
        </p>
      )}
      <div class="share-rows">
        <ShareRow label={t("share.offline")} hint={t("share.offline-hint")}>
          <Button
            id="download-page"
            class={link ? undefined : "primary"}
            once
            onPress={() => downloadPage(app)}
          >
            {t("share.download")}
          </Button>
        </ShareRow>
        <FilesRow />
        {!scene?.isBlank && <ExportRows />}
        <PrintRow />
      </div>
      <Embed />
      <details class="share-more">
        <summary id="open-paste">{t("share.paste")}</summary>
        <LinkOpener />
      </details>
    </Dialog>
  );
}

function SharedLink({ link, isServed }: { link: string; isServed: boolean }) {
  const [isCopied, setCopied] = useState<boolean | null>(null);
  // Safari allows clipboard access only during the click, and `useEffect` would run after it.
  useLayoutEffect(() => {
    copy(link).then(setCopied);
  }, []);
  return (
    <div class="share-link stack">
      <CopyField id="share-link" label={t("share.link")} text={link} />
      <p id="share-status" role="status" class={isCopied ? "good" : undefined}>
        {isCopied !== null && t(isCopied ? "share.copied" : "share.not-copied")}
      </p>
      {!isServed && <p class="hint">{t("share.from-file")}</p>}
    </div>
  );
}

/** Offers the puzzle's files. A lesson offers only its text, as a result would spoil it. */
function FilesRow() {
  const { app, puzzle, now, scene } = useApp();
  const lesson = textOnStage(app);
  const lessonFiles = lesson === undefined ? [] : [{ name: "lesson.txt", text: () => lesson }];
  const files = scene ? lessonFiles : puzzle.exports.files(now);
  if (files.length === 0) return null;
  return (
    <ShareRow label={t("share.files")}>
      {files.map(({ name, text }, index) => (
        <Button key={name} id={`share-file-${index}`} once onPress={() => download(name, text())}>
          {t("file.save", { name })}
        </Button>
      ))}
    </ShareRow>
  );
}

function PrintRow() {
  const { scene, store } = useApp();
  return (
    <ShareRow label={t("print.label")} hint={t("print.hint")}>
      <Button id="print" once onPress={() => printSheet(store, "handout")}>
        {t("print.moment")}
      </Button>
      {scene && (
        <Button id="print-lesson" once onPress={() => printSheet(store, "worksheet")}>
          {t("print.lesson")}
        </Button>
      )}
    </ShareRow>
  );
}

/**
 * A touch screen can paste only into a field. This is not a form, since a sandboxed frame may
 * forbid forms.
 */
function LinkOpener() {
  const { store } = useApp();
  const input = useRef<HTMLInputElement>(null);
  const [isRefused, setRefused] = useState(false);
  const open = () => setRefused(!followPasted(store, input.current?.value ?? ""));
  return (
    <>
      <div class="row share-field">
        <input
          ref={input}
          id="open-link"
          type="text"
          translate={false}
          placeholder="#jumps?board=0:5,3:3"
          autocomplete="off"
          enterKeyHint="go"
          aria-label={t("share.paste")}
          aria-invalid={isRefused || undefined}
          aria-describedby="open-link-error"
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            // The focus returns to the Share button, which this same Enter would otherwise press.
            event.preventDefault();
            open();
          }}
        />
        <Button id="open-link-go" onPress={open}>
          {t("share.open")}
        </Button>
      </div>
      <p id="open-link-error" class="error" role="alert">
        {isRefused && t("share.not-a-link")}
      </p>
    </>
  );
}
