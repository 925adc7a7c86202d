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

/** dnd-kit renders for each move that it hears of, and needs them only to scroll the page. */
function nearEdgesOnly(props: Props): Props {
  let wasNear = true;
  return {
    ...props,
    onMove(point) {
      const isNear = Math.abs(point.y / innerHeight - 0.5) > 0.5 - SCROLL_EDGE;
      if (isNear || wasNear) props.onMove(point);
      wasNear = isNear;
    },
  };
}

class Mouse extends MouseSensor {
  constructor(props: Props) {
    super(nearEdgesOnly(props));
  }
}

class Touch extends TouchSensor {
  constructor(props: Props) {
    super(nearEdgesOnly(props));
  }
}

const MOUSE = { activationConstraint: { distance: 5 } };
/** A swipe scrolls and a hold drags. PointerSensor cannot do both: the browser cancels its drags. */
const TOUCH = { activationConstraint: { delay: 200, tolerance: 8 } };

export function useDragSensors() {
  return useSensors(useSensor(Mouse, MOUSE), useSensor(Touch, TOUCH));
}
