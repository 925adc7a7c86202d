import { useSyncExternalStore } from "react";
import { onNews } from "../storage/news";

/** A hook for something in the database, read again whenever any tab writes there. */
export function storedValue<Value>(read: () => Promise<Value>): () => Value | undefined {
  const listeners = new Set<() => void>();
  let value: Value | undefined;
  let stopListening: (() => void) | undefined;
  let latest: Promise<Value> | undefined;

  async function refresh() {
    const reading = (latest = read());
    const fresh = await reading;
    if (reading !== latest) return;
    value = fresh;
    for (const listener of listeners) listener();
  }

  function subscribe(listener: () => void) {
    listeners.add(listener);
    stopListening ??= onNews(() => void refresh());
    void refresh();
    return () => {
      listeners.delete(listener);
      if (listeners.size > 0) return;
      stopListening?.();
      stopListening = latest = value = undefined;
    };
  }

  return () => useSyncExternalStore(subscribe, () => value);
}
