// The part of the Share dialog that gives an <iframe> snippet, and shows what it will look like.

import { useState } from "preact/hooks";
import { t } from "../../locales/words.ts";
import { setDisplay } from "../../store/actions.ts";
import { Button, Checkbox, Segments } from "../../ui/Button.tsx";
import { useApp } from "../../ui/context.ts";
import { useInView } from "../../ui/in-view.ts";
import { frameSize, snippetOf } from "./links.ts";
import { downloadPage, pageWith } from "./page-file.ts";
import { CopyField } from "./ShareRow.tsx";

export function Embed() {
  const { app, scene } = useApp();
  // A figure has no words, so it cannot show a lesson.
  const isLesson = scene !== undefined;
  const [isOpen, setOpen] = useState(false);
  const [kind, setKind] = useState<"figure" | "page">(isLesson ? "page" : "figure");
  const [loops, setLoops] = useState(false);
  const isFigure = kind === "figure";
  const embed = isFigure ? "figure" : 1;
  const embedded = setDisplay({ embed, loop: isFigure && loops, present: false })(app);
  const { snippet, file } = snippetOf(embedded, location.href);
  const section = useInView<HTMLDetailsElement>(isOpen, (details) =>
    details.scrollIntoView({ block: "nearest" }),
  );
  return (
    <details
      ref={section}
      class="share-more"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary id="open-embed">{t("share.embed")}</summary>
      <div class="row">
        {!isLesson && (
          <Segments
            id="embed"
            label={t("share.embed")}
            choices={["figure", "page"] as const}
            chosen={kind}
            name={(choice) => t(`share.embed-${choice}`)}
            onChoose={setKind}
          />
        )}
        {isFigure && (
          <Checkbox id="embed-loop" isChecked={loops} onToggle={setLoops}>
            {t("share.embed-loop")}
          </Checkbox>
        )}
      </div>
      <CopyField id="share-embed" label={t("share.embed")} text={snippet} />
      {file && (
        <div class="row">
          <Button id="save-embed" once onPress={() => downloadPage(embedded, file)}>
            {t("file.save", { name: "HTML" })}
          </Button>
          <p class="hint">{t("share.embed-file", { file })}</p>
        </div>
      )}
      {/* The policy lets no frame load an address. The sandbox keeps this copy out of our storage. */}
      {isOpen && isFigure && (
        <iframe
          key={snippet}
          id="embed-preview"
          title={t("share.embed-preview")}
          sandbox="allow-scripts"
          srcdoc={pageWith(embedded)}
          {...frameSize(embedded)}
        />
      )}
    </details>
  );
}
