// One kind of thing to take away, as a line of the Share dialog.

/** @import { ComponentChildren } from "preact" */

/** @param {{ label: string, hint?: string, children: ComponentChildren }} props */
export const ShareRow = ({ label, hint, children }) => (
  <fieldset class="share-row" aria-label={label}>
    <span aria-hidden="true">{label}</span>
    <div class="row">
      {children}
      {hint && <p class="hint">{hint}</p>}
    </div>
  </fieldset>
);
