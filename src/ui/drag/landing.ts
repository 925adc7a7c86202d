import { useState } from "react";
import { useDrag } from "../../store/drag";

/**
 * Gives the frame after a pointer lets go to the status alone, so that it is painted as soon on a
 * long sheet as on a short one. The gear lands in the next.
 */
export function beginLanding(): void {
  useDrag.setState({ isLanding: true });
  requestAnimationFrame(() => requestAnimationFrame(() => useDrag.setState({ isLanding: false })));
}

/** Holds a value as it was until the gear has landed. */
export function useUntilLanded<T>(value: T): T {
  const isLanding = useDrag((state) => state.isLanding);
  const [held, hold] = useState(value);
  if (!isLanding && held !== value) hold(value);
  return isLanding ? held : value;
}
