import { current } from "../../store/open-party";
import { aimAtPoint } from "./aim";
import { consignmentAt } from "./handles";
import { beginLanding } from "./landing";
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

/** Follows the mouse or finger that dnd-kit has recognized as dragging, once a frame. */
export function beginPointerDrag(start: Event): PointerDrag | undefined {
  const sent = consignmentAt(start.target);
  let point = pointOf(start);
  if (!sent || !point) return undefined;

  const session = new DragSession(sent, "pointer");
  let frame: number | undefined;
  let isOverBar = false;

  const draw = () => {
    frame = undefined;
    if (!point || session.signal.aborted) return;
    const aim = aimAtPoint(current().party, sent, point.x, point.y);
    isOverBar = aim?.element.closest("[data-bar]") != null;
    const dock = aim?.element.closest("[data-dock]")?.getBoundingClientRect();
    session.aimAt(aim);
    showGhostAt(point.x, point.y);
    showTipAt(point.x, Math.min(point.y, (dock?.top ?? Infinity) + DOCK_INSET_PX));
  };
  const redraw = () => (frame ??= requestAnimationFrame(draw));
  const follow = (event: Event) => {
    point = pointOf(event) ?? point;
    redraw();
  };

  const listening = { signal: session.signal, passive: true };
  addEventListener("mousemove", follow, listening);
  addEventListener("scroll", redraw, { ...listening, capture: true });
  // A touch keeps reporting to the element where it began, even once that has left the page.
  start.target?.addEventListener("touchmove", follow, listening);
  if ("touches" in start && "vibrate" in navigator) navigator.vibrate(10);
  redraw();

  return {
    drop: () => {
      if (frame !== undefined) draw();
      beginLanding();
      session.drop();
    },
    cancel: () => session.cancel(),
    isOverBar: () => isOverBar,
  };
}
