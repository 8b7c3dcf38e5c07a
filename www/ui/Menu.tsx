// A button that opens a menu in a popover. The menu's content is rendered only while it is open.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PuzzleState } from "../base/schema.ts";
import type { ButtonProps, SegmentsProps } from "./Button.tsx";
import { Button, Segments } from "./Button.tsx";

const GAP = 6;

/** Puts the popover under its button, or above it if there is more room there. */
function positionPopover(button: HTMLElement, popover: HTMLElement) {
  const { top, bottom, right } = button.getBoundingClientRect();
  const isBelow = innerHeight - bottom >= top;
  const room = (isBelow ? innerHeight - bottom : top) - 2 * GAP;
  Object.assign(popover.style, {
    top: isBelow ? `${scrollY + bottom + GAP}px` : "auto",
    bottom: isBelow ? "auto" : `${document.documentElement.clientHeight - scrollY - top + GAP}px`,
    maxHeight: `${room}px`,
  });
  popover.style.setProperty("--right-edge", `${right}px`);
}

export function Menu({
  id,
  face,
  children,
  ...attributes
}: ButtonProps & { id: string; face: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const popover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = popover.current as HTMLElement;
    element.addEventListener("beforetoggle", ({ newState }) => {
      positionPopover(element.previousElementSibling as HTMLElement, element);
      setOpen(newState === "open");
    });
    // Safari 17 on iOS does not close a popover at a tap outside it, so close it here. The event is
    // stopped, so that the same tap does not also act on the stage.
    const closeFromOutside = (event: Event) => {
      const isOwn = (event.target as Element).closest(`#${id}, #${id}-menu`);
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
  document.querySelector<HTMLElement>(":popover-open")?.hidePopover();
}

/** A button in a menu. Pressing it closes the menu. */
export function MenuItem<S extends PuzzleState>({ onPress, ...attributes }: ButtonProps<S>) {
  const choose = () => {
    closeMenu();
    onPress?.();
  };
  return <Button class="item" onPress={choose} {...attributes} />;
}

/** A row of a menu that holds a label and a control. */
export const MenuRow = ({ label, children }: { label: string; children: ComponentChildren }) => (
  <div class="menu-row">
    <span aria-hidden="true">{label}</span>
    {children}
  </div>
);

export const MenuChoice = <T extends string | number | null, S extends PuzzleState>(
  props: SegmentsProps<T, S>,
) => (
  <MenuRow label={props.label}>
    <Segments {...props} />
  </MenuRow>
);
