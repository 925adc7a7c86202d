import type { Options } from "../../model/party";
import type { Bearer, Gear } from "../../model/tree";
import { counted, formatNumber } from "../../model/words";
import { burdened, carriedCreatures, carriedGear } from "../counting";
import { COINS_WEIGH } from "../option";
import type { Picture, Segment } from "../picture";
import type { Attempt, RuleSet } from "../rule-set";
import { formatFeet, SQUARE } from "../speed";
import { caption } from "./caption";
import { explain } from "./explain";
import { interior } from "./interior";
import { HEAVILY_ENCUMBERED, judge, NO_HAULING_RULE, speedAt } from "./judge";
import { limitsOf, MOUNT_TRIGGER_SCALES } from "./limits";
import { formatBulk, SMALL_ITEMS_PER_BULK } from "./ratings";
import { reach } from "./reach";
import { reference } from "./reference";
import {
  cargoBulk,
  loadOf,
  SMALL_ITEMS_ROUND_UP,
  smallItemBulk,
  smallItems,
  tallyAll,
  topBulk,
} from "./tally";

function formatSpeed(feet: number): string {
  return `${formatFeet(feet)} (${counted(Math.floor(feet / SQUARE), "square")})`;
}

function picture(bearer: Bearer, options: Options): Picture {
  const gear = carriedGear(bearer, options);
  const limits = limitsOf(bearer, options);
  const small = smallItems(tallyAll(gear, options));
  const segments: Segment[] = [
    ...gear.map((top): Segment => ({ of: "item", id: top.item.id, size: topBulk(top, options) })),
    {
      of: "pool",
      label: "Small Items",
      caption: formatNumber(small),
      size: smallItemBulk(small, options),
      pips: { filled: small, perCell: SMALL_ITEMS_PER_BULK },
    },
    ...carriedCreatures(bearer).map((cargo): Segment => {
      const size = cargoBulk(cargo, options);
      return { of: "creature", id: cargo.creature.id, size, caption: formatBulk(size) };
    }),
  ];
  return {
    shape: "track",
    cells: limits.heavy,
    cellLabel: (cell) =>
      cell > limits.limit ? formatFeet(speedAt(cell, limits, bearer.creature.speed)) : undefined,
    segments: segments.filter(({ size }) => size > 0),
  };
}

function attempt(bearer: Bearer, burden: Gear | Bearer, options: Options): Attempt {
  const { load, status, speed, halted, penalties } = judge(burdened(bearer, burden), options);
  const reasons = [
    `That makes ${formatBulk(load)}: ${status.label}, at speed ${formatSpeed(speed)}.`,
    ...penalties.map(({ text }) => `${text}.`),
  ];
  if (halted) return { answer: "no", reasons: [...reasons, NO_HAULING_RULE] };
  return { answer: status === HEAVILY_ENCUMBERED ? "stagger" : "carry", reasons };
}

export const GRIMHOWL: RuleSet = {
  id: "grimhowl",
  name: "Grimhowl",
  tagline: "Count Bulk against your Strength Die. No weights at all.",
  unit: "bulk",
  countsWholeUnits: true,
  options: [SMALL_ITEMS_ROUND_UP, COINS_WEIGH, MOUNT_TRIGGER_SCALES],
  itemFields: ["kind", "bulk"],
  creatureFields: ["strengthDie", "mount"],
  formatLoad: formatBulk,
  formatSpeed,
  load: loadOf,
  judge,
  picture,
  explain,
  attempt,
  reference,
  interior,
  caption,
  reach,
  actions: () => [],
};
