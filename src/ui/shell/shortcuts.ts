import { useEffect } from "react";
import { useDrag } from "../../store/drag";
import { stopSelecting } from "../../store/selection";
import { redoLast, undoLast } from "../acting/act";
import { showView } from "../acting/views";
import { parseRoute } from "../route";

/** From the print screen, the browser's own shortcut is the right one. */
function showPaper(event: KeyboardEvent): void {
  const route = parseRoute(location.hash);
  if (route.screen !== "party" || (route.view !== "sheet" && route.view !== "overview")) return;
  event.preventDefault();
  showView({ view: "print", creature: "creature" in route ? route.creature : undefined });
}

function onKeyDown(event: KeyboardEvent): void {
  const { target, ctrlKey, metaKey, shiftKey } = event;
  const key = event.key.toLowerCase();
  if (key === "escape" && !document.querySelector("dialog[open]")) stopSelecting();
  if (key === "p" && (ctrlKey || metaKey)) showPaper(event);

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
