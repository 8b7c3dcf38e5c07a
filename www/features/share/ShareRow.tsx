// A row of the Share dialog has a label, some buttons and an optional hint.

import type { ComponentChildren } from "preact";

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
