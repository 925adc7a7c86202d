interface Unsaved {
  settled(): Promise<void>;
}

const unsaved = new Set<Unsaved>();
const waiting = new Set<() => void>();

function askBeforeLeaving(event: Event): void {
  event.preventDefault();
}

// The listener is there only while it is needed, as some browsers cache no page that has one.
function guardPage(isNeeded: boolean): void {
  if (typeof window === "undefined") return;
  if (isNeeded) addEventListener("beforeunload", askBeforeLeaving);
  else removeEventListener("beforeunload", askBeforeLeaving);
}

export function markUnsaved(work: Unsaved): void {
  unsaved.add(work);
  guardPage(true);
}

export function markSaved(work: Unsaved): void {
  unsaved.delete(work);
  if (unsaved.size > 0) return;
  guardPage(false);
  for (const listener of waiting) listener();
  waiting.clear();
}

/** Calls back once, when the last save that is pending or has failed goes through. */
export function onAllSaved(listener: () => void): void {
  waiting.add(listener);
}

/** Waits for this tab's saves. False if any has failed, so that reloading would lose it. */
export async function finishSaving(): Promise<boolean> {
  await Promise.all([...unsaved].map((work) => work.settled()));
  return unsaved.size === 0;
}
