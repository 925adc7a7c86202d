import { useDeferredValue } from "react";
import { useDrag } from "../../store/drag";

/**
 * Holds a value as it was for the frame after a pointer lets go. The new status is painted in that
 * frame, whatever the size of the sheet, and the gear lands in the next.
 */
export function useUntilLanded<T>(value: T): T {
  const { drag } = useDrag();
  const isLanding = useDeferredValue(drag)?.by === "pointer" && !drag;
  const earlier = useDeferredValue(value);
  return isLanding ? earlier : value;
}
