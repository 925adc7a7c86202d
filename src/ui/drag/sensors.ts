import {
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
  type MouseSensorOptions,
  type SensorProps,
} from "@dnd-kit/core";

type Props = SensorProps<MouseSensorOptions>;

/** Does the work once the next frame is painted, or sooner if the user does something else. */
function afterPaint(work: () => void): void {
  const done = new AbortController();
  done.signal.addEventListener("abort", () => work());
  const finish = () => done.abort();
  for (const type of ["keydown", "pointerdown", "visibilitychange"]) {
    addEventListener(type, finish, { capture: true, signal: done.signal });
  }
  requestAnimationFrame(() => setTimeout(finish));
}

/** dnd-kit renders for everything that a sensor tells it, so it hears only of the start and end. */
function sparing(props: Props): Props {
  let isDragging = false;
  return {
    ...props,
    onStart(point) {
      isDragging = true;
      props.onStart(point);
    },
    onMove: () => undefined,
    // The frame after letting go is for the new status alone.
    onEnd: () => (isDragging ? afterPaint(() => props.onEnd()) : props.onEnd()),
  };
}

class Mouse extends MouseSensor {
  constructor(props: Props) {
    super(sparing(props));
  }
}

class Touch extends TouchSensor {
  constructor(props: Props) {
    super(sparing(props));
  }
}

const MOUSE = { activationConstraint: { distance: 5 } };
/** A swipe scrolls and a hold drags. PointerSensor cannot do both: the browser cancels its drags. */
const TOUCH = { activationConstraint: { delay: 200, tolerance: 8 } };

export function useDragSensors() {
  return useSensors(useSensor(Mouse, MOUSE), useSensor(Touch, TOUCH));
}
