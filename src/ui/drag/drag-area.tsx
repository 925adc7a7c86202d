import {
  DndContext,
  MouseSensor,
  TouchSensor,
  useDraggable,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import { useRef, type KeyboardEvent, type ReactNode, type SyntheticEvent } from "react";
import { DragLayer } from "./drag-layer";
import { consignmentAt, TILE_HELP_ID } from "./handles";
import { beginKeyboardDrag } from "./keyboard-drag";
import { KEYBOARD_HELP } from "./keyboard-help";
import { beginPointerDrag, type PointerDrag } from "./pointer-drag";

const MOUSE = { activationConstraint: { distance: 5 } };
/** A swipe scrolls and a hold drags. PointerSensor cannot do both: the browser cancels its drags. */
const TOUCH = { activationConstraint: { delay: 200, tolerance: 8 } };

const quiet = () => undefined;
/** dnd-kit knows of one draggable and no targets, so the sheet does its own announcing. */
const SILENT = {
  announcements: { onDragStart: quiet, onDragOver: quiet, onDragEnd: quiet, onDragCancel: quiet },
  screenReaderInstructions: { draggable: "" },
  restoreFocus: false,
};

function onSpace(event: KeyboardEvent) {
  const { target, key, type, repeat } = event;
  if (
    key !== " " ||
    !(target instanceof HTMLElement) ||
    !target.matches("[data-item]:not([aria-pressed])")
  )
    return;
  // Left alone, the key would click the tile as it came up.
  event.preventDefault();
  if (type === "keydown" && !repeat) beginKeyboardDrag(target);
}

/** The one draggable. It renders on every move of a drag, so it does nothing else. */
function Delegate({ children }: { children: ReactNode }) {
  const { setNodeRef, listeners } = useDraggable({ id: "gear" });
  const ifOnGear = (name: string) => (event: SyntheticEvent) => {
    const listener = listeners?.[name] as ((event: SyntheticEvent) => void) | undefined;
    if (consignmentAt(event.target)) listener?.(event);
  };
  return (
    <div
      ref={setNodeRef}
      onMouseDown={ifOnGear("onMouseDown")}
      onTouchStart={ifOnGear("onTouchStart")}
      onKeyDown={onSpace}
      onKeyUp={onSpace}
    >
      {children}
    </div>
  );
}

export function DragArea({ children }: { children: ReactNode }) {
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));
  const drag = useRef<PointerDrag>(undefined);
  return (
    <>
      <DndContext
        sensors={sensors}
        accessibility={SILENT}
        autoScroll={{
          canScroll: () => !drag.current?.isOverBar(),
          layoutShiftCompensation: false,
          threshold: { x: 0, y: 0.12 },
        }}
        onDragStart={({ activatorEvent }) => (drag.current = beginPointerDrag(activatorEvent))}
        onDragEnd={() => drag.current?.drop()}
        onDragCancel={() => drag.current?.cancel()}
      >
        <Delegate>{children}</Delegate>
      </DndContext>
      <DragLayer />
      <p id={TILE_HELP_ID} hidden>
        {KEYBOARD_HELP}
      </p>
    </>
  );
}
