import { strengthOf } from "../../model/creature";
import type { Options } from "../../model/party";
import { SIZES } from "../../model/size";
import type { Bearer } from "../../model/tree";
import { capitalized, formatNumber } from "../../model/words";
import { rangeWith } from "../reference-rows";
import type { ReferenceSection } from "../rule-set";
import { BODY_RULE, DRAG_RULE } from "./attempt";
import { formatPounds, OVERENCUMBERED_PENALTIES } from "./judge";
import { limitsAt, sizeMultiplier } from "./limits";

export function reference(bearer: Bearer | undefined, options: Options): ReferenceSection[] {
  const own = bearer && strengthOf(bearer.creature, bearer.effects);
  const ownMultiplier = bearer && sizeMultiplier(bearer.creature.size);
  return [
    {
      title: "Limits",
      text: [
        "Up to Carrying Capacity a creature moves freely. Up to Maximum Lift it is overencumbered. It cannot carry more.",
        "Armor, clothes, containers and their contents all count. What lies in a magic space does not.",
      ],
      table: {
        columns: ["Strength", "Carrying Capacity", "Maximum Lift"],
        rows: rangeWith(6, 35, own).map((strength) => {
          const { capacity, lift } = limitsAt(strength);
          const limits = [capacity, lift].map((limit) => formatPounds(limit, options));
          return { cells: [String(strength), ...limits], marked: strength === own };
        }),
      },
    },
    {
      title: "Size",
      text: ["The table is for Medium creatures. Multiply, then round to 5 lb."],
      table: {
        columns: ["Size", "Multiplier"],
        rows: SIZES.slice(SIZES.indexOf("tiny"), SIZES.indexOf("colossal")).map((size) => ({
          cells: [capitalized(size), `×${formatNumber(sizeMultiplier(size))}`],
          marked: sizeMultiplier(size) === ownMultiplier,
        })),
      },
    },
    {
      title: "Overencumbered",
      text: [
        ...OVERENCUMBERED_PENALTIES.map((penalty) => `${penalty}.`),
        "The GM may rule that a loose armful overencumbers, however little it weighs.",
      ],
    },
    {
      title: "Dragging and bodies",
      text: [
        "On level ground a creature can drag or push twice its Maximum Lift.",
        ...DRAG_RULE,
        "A carried creature weighs its body plus its gear.",
        BODY_RULE,
      ],
    },
  ];
}
