// The rows of the Share dialog: buttons with a label and an optional hint, or a text to copy.

import type { ComponentChildren } from "preact";
import { CopyButton } from "../../ui/Button.tsx";
import { focusWithoutCaret } from "../../ui/LineInput.tsx";

type Props = { label: string; hint?: string; children: ComponentChildren };

export const ShareRow = ({ label, hint, children }: Props) => (
  <fieldset class="share-row" aria-label={label}>
    <span aria-hidden="true">{label}</span>
    <div class="row">
      {children}
      {hint && <p class="hint">{hint}</p>}
    </div>
  </fieldset>
);

export const CopyField = ({ id, label, text }: { id: string; label: string; text: string }) => (
  <div class="row share-field">
    <input
      id={id}
      type="text"
      readOnly
      translate={false}
      value={text}
      aria-label={label}
      onMouseDown={focusWithoutCaret}
      onFocus={({ currentTarget }) => currentTarget.select()}
    />
    <CopyButton id={`${id}-copy`} text={() => text} />
  </div>
);
