// Brings the end of a list into view. `scrollIntoView` would also move a page that embeds this one.

/** How far an element reaches below `edge`, in whole pixels. */
export const overhang = (element: Element, edge: number) =>
  Math.max(0, Math.ceil(element.getBoundingClientRect().bottom - edge));

/** Scrolls the column of panels down until the element's lower edge shows. */
export function scrollPanelsTo(element: Element) {
  const panels = element.closest(".panels");
  panels?.scrollBy(0, overhang(element, panels.getBoundingClientRect().bottom));
}
