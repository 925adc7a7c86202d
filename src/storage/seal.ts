import * as Y from "yjs";
import type { Sealed } from "./database";
import { StorageFault } from "./fault";

/** 32-bit FNV-1a. */
function checksumOf(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

export function seal(update: Uint8Array): Sealed {
  return { update, checksum: checksumOf(update) };
}

/** Applies stored updates as one change. If any is damaged, none is applied. */
export function applySealed(doc: Y.Doc, records: readonly Sealed[], origin?: unknown): void {
  const isIntact = ({ update, checksum }: Sealed) =>
    ArrayBuffer.isView(update) && checksumOf(update) === checksum;
  if (!records.every(isIntact)) throw new StorageFault("corrupt");
  Y.transact(
    doc,
    () => {
      try {
        for (const { update } of records) Y.applyUpdate(doc, update);
      } catch {
        throw new StorageFault("corrupt");
      }
    },
    origin,
    false,
  );
}
