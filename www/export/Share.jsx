// A link to this moment, and the page as a file.

import { writeFragment } from "../app/fragment.js";
import { sharedLinkOf } from "../app/link.js";
import { t } from "../locales/words.js";
import { Button } from "../ui/Button.jsx";
import { usePage } from "../ui/context.js";
import { Dialog } from "../ui/Dialog.jsx";
import { downloadPage } from "./page-file.js";

export function Share() {
  const { fragment } = writeFragment(sharedLinkOf(usePage().page));
  return (
    <Dialog title={t("header.share")}>
      <input id="share-link" type="text" readOnly value={fragment} aria-label={t("share.link")} />
      <Button id="download-page" onPress={downloadPage}>
        {t("share.download")}
      </Button>
    </Dialog>
  );
}
