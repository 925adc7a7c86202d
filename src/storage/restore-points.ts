import * as Y from "yjs";
import { isTooNew } from "../document/format";
import { PartyDocument } from "../document/party-document";
import type { Party } from "../model/party";
import { keysOf, reading, writing, type RestorePoint, type Transaction } from "./database";
import { StorageFault } from "./fault";
import { announce } from "./news";
import { applySealed, seal } from "./seal";

const DAILY = "Start of the day";
export const BEFORE_DELETION = "Before it was deleted";

/** The two kinds are counted apart, so that an evening of imports cannot push out last week. */
const POINTS_KEPT = { daily: 7, other: 5, deletedParties: 10 };

const keyOf = ({ party, at }: RestorePoint): [string, number] => [party, at];
const dayOf = (time: number) => new Date(time).toDateString();
const newestFirst = (points: RestorePoint[]) => points.sort((a, b) => b.at - a.at);

function remove(tx: Transaction<"readwrite">, point: RestorePoint) {
  const key = keyOf(point);
  return Promise.all([
    tx.objectStore("points").delete(key),
    tx.objectStore("snapshots").delete(key),
  ]);
}

function surplus(points: RestorePoint[], party: string, existing: readonly string[]) {
  const own = newestFirst(points).filter((point) => point.party === party);
  const deleted = [...new Set(points.map((point) => point.party))].filter(
    (id) => !existing.includes(id),
  );
  const forgotten = deleted.slice(POINTS_KEPT.deletedParties);
  return [
    ...own.filter(({ reason }) => reason === DAILY).slice(POINTS_KEPT.daily),
    ...own.filter(({ reason }) => reason !== DAILY).slice(POINTS_KEPT.other),
    ...points.filter((point) => forgotten.includes(point.party)),
  ];
}

/** Stores the party as it is, without its history, and drops the oldest points. */
export async function keepPoint(id: string, party: Party, reason: string): Promise<void> {
  const snapshot = seal(Y.encodeStateAsUpdate(PartyDocument.of(party).doc));
  await writing(["parties", "points", "snapshots"], async (tx) => {
    const [points, existing] = await Promise.all([
      tx.objectStore("points").getAll(),
      tx.objectStore("parties").getAllKeys(),
    ]);
    const staying = existing.filter((other) => other !== id || reason !== BEFORE_DELETION);
    const point: RestorePoint = {
      party: id,
      // The newest point must sort first even if the clock has been set back.
      at: Math.max(Date.now(), ...points.map(({ at }) => at + 1)),
      name: party.name,
      reason,
      creatures: party.creatures.size,
      items: party.items.size,
    };
    await Promise.all([
      tx.objectStore("points").add(point),
      tx.objectStore("snapshots").add(snapshot, keyOf(point)),
      ...surplus([point, ...points], id, staying).map((old) => remove(tx, old)),
    ]);
  });
  announce(id);
}

async function keepDailyPoint(id: string, party: Party, day: string): Promise<void> {
  const points = await reading(["points"], (tx) => tx.objectStore("points").getAll(keysOf(id)));
  if (points.some(({ reason, at }) => reason === DAILY && dayOf(at) === day)) return;
  await keepPoint(id, party, DAILY);
}

/**
 * Shown each state of a party, it keeps the one before each day's first change. Days on which the
 * party is only looked at push out no older point.
 */
export function dailyKeeper(id: string, opened: Party): (party: Party) => void {
  let last = opened;
  let keptOn: string | undefined;
  return (party) => {
    const today = dayOf(Date.now());
    if (party !== last && keptOn !== today && last.creatures.size + last.items.size > 0) {
      keptOn = today;
      // Whatever stops this also stops the save, which is what the user is told about.
      keepDailyPoint(id, last, today).catch(() => undefined);
    }
    last = party;
  };
}

/** Of every party, deleted ones too. Newest first. */
export async function listPoints(): Promise<RestorePoint[]> {
  return newestFirst(await reading(["points"], (tx) => tx.objectStore("points").getAll()));
}

export async function readPoint(point: RestorePoint): Promise<Party> {
  const snapshot = await reading(["snapshots"], (tx) =>
    tx.objectStore("snapshots").get(keyOf(point)),
  );
  if (!snapshot) throw new StorageFault("missing");
  const doc = new Y.Doc();
  applySealed(doc, [snapshot]);
  if (isTooNew(doc)) throw new StorageFault("newer");
  return new PartyDocument(doc).party;
}

export async function deletePoint(point: RestorePoint): Promise<void> {
  await writing(["points", "snapshots"], (tx) => remove(tx, point));
  announce(point.party);
}
