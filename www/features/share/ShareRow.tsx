// One kind of thing to take away, as a line of the Share dialog.

import type { ComponentChildren } from "preact";

export const ShareRow = ({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children: ComponentChildren;
}) => (
  <fieldset class="share-row" aria-label={label}>
    <span aria-hidden="true">{label}</span>
    <div class="row">
      {children}
      {hint && <p class="hint">{hint}</p>}
    </div>
  </fieldset>
);
