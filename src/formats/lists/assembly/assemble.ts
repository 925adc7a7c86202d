// Turns the lines that were read into creatures with gear, and says what each line became.

import type { Blueprint, CreatureBlueprint } from "../../../model/blueprint";
import { STASH } from "../../../model/id";
import type { Weight } from "../../../model/weight";
import { nestItems, type FlatItem } from "../../nest";
import type { ImportNotes } from "../../notes";
import type { Corrections, ItemCorrection, LineItem } from "../../source-line";
import { isCoins, type WeightBasis } from "../words/item-phrase";
import { decideBasis } from "./basis";
import { resolveContainers } from "./containers";
import { entryFor, fillFromCatalog, pieceWeight } from "./fill-from-catalog";
import { GearList, type GearLine, type GearOwner } from "./gear-list";
import { noteRepeatedMoney, withoutRepeats } from "./repeats";
import { checkTotals, weightOf } from "./totals";

function corrected(line: GearLine, correction: ItemCorrection = {}): GearLine {
  const { match = line.match, ...fields } = correction;
  const item = { ...line.item, ...fields, ...("weight" in fields && { needsWeight: false }) };
  return { ...line, item, match };
}

class GearBuilder {
  /** What each line of the file brings in. */
  readonly items = new Map<string, LineItem[]>();
  /** The weight of each line's own pieces. */
  readonly weights = new Map<GearLine, Weight>();

  constructor(
    private readonly basisOf: (line: GearLine) => WeightBasis,
    private readonly corrections: Corrections,
    private readonly notes: ImportNotes,
  ) {}

  #fill(
    written: GearLine,
    hasContents: boolean,
    where: Pick<LineItem, "inside" | "owner">,
  ): Blueprint[] {
    const { at } = written;
    const shown = this.items.get(at) ?? [];
    const weight = pieceWeight(written, this.basisOf(written), this.notes);
    const correction = this.corrections[at]?.items?.[shown.length];
    const line = corrected({ ...written, item: { ...written.item, weight } }, correction);
    const parts = fillFromCatalog(line, hasContents, this.notes);

    const { name, quantity = 1 } = line.item;
    const all = weightOf(parts);
    const [first] = parts;
    const each = parts.length === 1 && !first?.contents ? (first?.weight ?? 0) : all;
    const figures = { quantity, weight: first?.needsWeight ? undefined : each };
    shown.push({ name, ...figures, match: entryFor(line)?.name, isCoins: isCoins(line), ...where });
    this.items.set(at, shown);
    this.weights.set(written, all);
    return parts;
  }

  /** One owner's gear, as what is carried and what is in the stash. */
  build(written: readonly GearLine[], owner?: string) {
    const { lines, parents, places } = resolveContainers(written, this.notes);
    const containers = new Set(parents.values());
    const itemsOf = new Map<GearLine, FlatItem[]>();
    for (const line of lines) {
      const place = places.get(line);
      const inside = parents.get(line)?.item.name ?? (place === "worn" ? undefined : place);
      const parts = this.#fill(line, containers.has(line), { inside, owner }).map((item) => ({
        at: line.at,
        item: place && place !== "stash" ? { ...item, place } : item,
      }));
      itemsOf.set(line, parts);
    }
    for (const [line, parent] of parents) {
      for (const item of itemsOf.get(line) ?? []) item.parent = itemsOf.get(parent)?.[0];
    }

    // The stash is nested as if it were a container, so that contents follow their containers there.
    const stash: FlatItem = { at: "", item: { name: STASH, container: "other" } };
    for (const [line, place] of places) {
      if (place === "stash") for (const item of itemsOf.get(line) ?? []) item.parent = stash;
    }
    const all = [...itemsOf.values()].flat();
    if (!all.some(({ parent }) => parent === stash))
      return { carried: nestItems(all), stashed: [] };
    const [kept, ...carried] = nestItems([stash, ...all]);
    return { carried, stashed: kept?.contents ?? [] };
  }
}

/** The owners that come in as creatures. The others' gear goes to the stash. */
function creaturesAmong({ owners, stash }: GearList, notes: ImportNotes): GearOwner[] {
  const present = owners.filter(
    (owner) => owner !== stash && (owner.lines.length > 0 || owner.isCertain),
  );
  const named = present.filter(({ facts, isTitle }) => facts.name && !isTitle);
  if (present.length === 0) return owners.filter(({ facts }) => facts.strength).slice(0, 1);
  const unnamed = present.find((owner) => !named.includes(owner));
  // Gear beside a Strength is somebody's.
  if (named.length < 2 || unnamed?.facts.strength) return present;
  const [stray] = unnamed?.lines ?? [];
  if (stray) notes.guess("What is under no character’s name goes to the stash.", stray.at);
  return named;
}

function strengthOf({ facts, modifier }: GearOwner, notes: ImportNotes): number | undefined {
  if (facts.strength !== undefined || !modifier) return facts.strength;
  const strength = Math.max(1, 10 + 2 * modifier.value);
  notes.guess(`The modifier is read as Strength ${strength}.`, modifier.at);
  return strength;
}

interface AssemblyOptions {
  /** For an owner whom the file does not name. */
  readonly name: string;
  readonly basis?: WeightBasis;
  readonly corrections: Corrections;
}

export function assembleList(gear: GearList, options: AssemblyOptions, notes: ImportNotes) {
  const { owners } = gear;
  const { basisOf, guessed } = decideBasis(owners, notes, options.basis);
  const builder = new GearBuilder(basisOf, options.corrections, notes);
  const kept = new Set(creaturesAmong(gear, notes));
  const nameOf = (owner: GearOwner) =>
    kept.size > 1 && kept.has(owner) ? owner.facts.name : undefined;
  const distinct = new Map(owners.map((owner) => [owner, withoutRepeats(owner.lines, notes)]));
  noteRepeatedMoney([...distinct.values()], notes);
  const built = new Map(
    [...distinct].map(([owner, lines]) => [owner, builder.build(lines, nameOf(owner))]),
  );
  const loads = new Map([...built].map(([owner, { carried }]) => [owner, weightOf(carried)]));
  checkTotals(loads, builder.weights, notes);
  if (owners.some(({ lines }) => lines.some(entryFor)))
    notes.guess("Kinds, capacities and prices that the file does not give are the catalogue’s.");

  const creatures = [...kept].map((owner): CreatureBlueprint => ({
    name: options.name,
    ...owner.usual,
    ...owner.facts,
    strength: strengthOf(owner, notes) ?? owner.usual?.strength,
    gear: built.get(owner)?.carried,
  }));
  const stash = [...built].flatMap(([owner, { carried, stashed }]) =>
    kept.has(owner) ? stashed : [...carried, ...stashed],
  );
  return { additions: { creatures, stash }, basis: guessed, items: builder.items };
}
