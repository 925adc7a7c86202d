import { useEffect } from "react";
import { useDrag } from "../../store/drag";
import { stopSelecting } from "../../store/selection";
import { redoLast, undoLast } from "../acting/act";

function onKeyDown(event: KeyboardEvent): void {
  const { target, ctrlKey, metaKey, shiftKey } = event;
  const key = event.key.toLowerCase();
  if (key === "escape" && !document.querySelector("dialog[open]")) stopSelecting();

  // A field with text in it has an undo of its own.
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
  const isBusy = (isField && target.value !== "") || useDrag.getState().drag !== undefined;
  if (isBusy || !(ctrlKey || metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  if (key === "y" || shiftKey) redoLast();
  else undoLast();
}

export function useShortcuts(): void {
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
