import {
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
  type MouseSensorOptions,
  type SensorProps,
} from "@dnd-kit/core";

/** The share of the window's height, at each end, in which a drag scrolls the page. */
export const SCROLL_EDGE = 0.12;

type Props = SensorProps<MouseSensorOptions>;

/** dnd-kit renders for everything that a sensor tells it, so it is told little, and late. */
function sparing(props: Props): Props {
  let isDragging = false;
  let wasNear = true;
  return {
    ...props,
    onStart(point) {
      isDragging = true;
      props.onStart(point);
    },
    // It needs moves only to scroll the page.
    onMove(point) {
      const isNear = Math.abs(point.y / innerHeight - 0.5) > 0.5 - SCROLL_EDGE;
      if (isNear || wasNear) props.onMove(point);
      wasNear = isNear;
    },
    // The frame after letting go is for the new status alone.
    onEnd() {
      if (isDragging) requestAnimationFrame(() => setTimeout(() => props.onEnd()));
      else props.onEnd();
    },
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
