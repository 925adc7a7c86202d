import { current } from "../../store/open-party";
import { aimAtPoint } from "./aim";
import { consignmentAt } from "./handles";
import { showGhostAt, showTipAt } from "./overlay";
import { DragSession } from "./session";

export interface PointerDrag {
  readonly drop: () => void;
  readonly cancel: () => void;
  /** Over the dock or the tabs, where the page must not scroll. */
  readonly isOverBar: () => boolean;
}

/** Over the dock, the preview stays where it would be for the top row, and hides no target. */
const DOCK_INSET_PX = 60;

function pointOf(event: Event): { x: number; y: number } | undefined {
  const source = "touches" in event ? (event as TouchEvent).touches[0] : (event as MouseEvent);
  return source && { x: source.clientX, y: source.clientY };
}

/** Once the page's body has the pointer, neither the browser nor React looks for what it hovers on. */
function capture({ pointerId }: PointerEvent): void {
  document.body.setPointerCapture(pointerId);
}

/** Follows the mouse or finger that dnd-kit has recognized as dragging. */
export function beginPointerDrag(start: Event): PointerDrag | undefined {
  const sent = consignmentAt(start.target);
  let point = pointOf(start);
  if (!sent || !point) return undefined;

  const session = new DragSession(sent, "pointer");
  let isOverBar = false;

  const draw = () => {
    if (!point || session.signal.aborted) return;
    const aim = aimAtPoint(current().party, sent, point.x, point.y);
    isOverBar = aim?.element.closest("[data-bar]") != null;
    const dock = aim?.element.closest("[data-dock]")?.getBoundingClientRect();
    session.aimAt(aim);
    showGhostAt(point.x, point.y);
    showTipAt(point.x, Math.min(point.y, (dock?.top ?? Infinity) + DOCK_INSET_PX));
  };
  const follow = (event: Event) => {
    point = pointOf(event) ?? point;
    draw();
  };
  const letGo = () => session.letGo();

  const listening = { signal: session.signal, passive: true };
  addEventListener("pointermove", capture, { ...listening, once: true });
  addEventListener("mousemove", follow, listening);
  addEventListener("mouseup", letGo, { ...listening, capture: true });
  addEventListener("scroll", draw, { ...listening, capture: true });
  // A touch keeps reporting to the element where it began, even once that has left the page.
  start.target?.addEventListener("touchmove", follow, listening);
  start.target?.addEventListener("touchend", letGo, listening);
  if ("touches" in start && "vibrate" in navigator) navigator.vibrate(10);
  // The dock and the ghost have yet to be rendered.
  requestAnimationFrame(draw);

  return {
    drop: () => session.drop(),
    cancel: () => session.cancel(),
    isOverBar: () => isOverBar,
  };
}
