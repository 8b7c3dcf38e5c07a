// A button with a popover. The content exists only while it is open.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button.jsx";

/** @import { ComponentChildren, ComponentProps } from "preact" */
/** @import { ButtonProps } from "./Button.jsx" */

const GAP = 6;

/** Puts the popover under its button, or above it if there is more room there. @param {HTMLElement} button @param {HTMLElement} popover */
function place(button, popover) {
  const { top, bottom, right } = button.getBoundingClientRect();
  const isBelow = innerHeight - bottom >= top;
  const room = (isBelow ? innerHeight - bottom : top) - 2 * GAP;
  Object.assign(popover.style, {
    top: isBelow ? `${bottom + GAP}px` : "auto",
    bottom: isBelow ? "auto" : `${innerHeight - top + GAP}px`,
    maxHeight: `${room}px`,
  });
  popover.style.setProperty("--right-edge", `${right}px`);
}

/** @param {ComponentProps<"button"> & { id: string, face: ComponentChildren }} props */
export function Menu({ id, face, children, ...attributes }) {
  const [isOpen, setOpen] = useState(false);
  const popover = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (popover.current);
    element.addEventListener("beforetoggle", ({ newState }) => {
      place(/** @type {HTMLElement} */ (element.previousElementSibling), element);
      setOpen(newState === "open");
    });
    // Safari 17 on iOS does not close a popover at a tap outside it. That tap is not for the stage.
    const closeFromOutside = (/** @type {Event} */ event) => {
      const path = event.composedPath();
      const isOwn = [element, element.previousElementSibling].some(
        (own) => own && path.includes(own),
      );
      if (isOwn || !element.matches(":popover-open")) return;
      element.hidePopover();
      event.stopPropagation();
    };
    document.body.addEventListener("pointerdown", closeFromOutside, true);
    return () => document.body.removeEventListener("pointerdown", closeFromOutside, true);
  }, []);
  return (
    <>
      <Button id={id} class="menu-button" popovertarget={`${id}-menu`} {...attributes}>
        {face}
      </Button>
      <div id={`${id}-menu`} ref={popover} class="menu" popover="auto">
        {isOpen && children}
      </div>
    </>
  );
}

export function closeMenu() {
  /** @type {HTMLElement | null} */ (document.querySelector(":popover-open"))?.hidePopover();
}

/** A line of a menu, which closes it. @param {ButtonProps} props */
export function MenuItem({ onPress, ...attributes }) {
  const choose = () => {
    closeMenu();
    onPress?.();
  };
  return <Button class="item" onPress={choose} {...attributes} />;
}

/** A control with its name, as a line of a menu. @param {{ label: string, children: ComponentChildren }} props */
export const MenuRow = ({ label, children }) => (
  <div class="menu-row">
    <span aria-hidden="true">{label}</span>
    {children}
  </div>
);
