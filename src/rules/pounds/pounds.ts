import type { Options } from "../../model/party";
import type { Bearer } from "../../model/tree";
import { inPounds } from "../../model/weight";
import { carriedCreatures, carriedGear } from "../counting";
import { COINS_WEIGH, KILOGRAMS } from "../option";
import type { Picture, Segment } from "../picture";
import type { RuleSet } from "../rule-set";
import { formatFeet } from "../speed";
import { trueWeight } from "../true-weight";
import { weighed } from "../weighing";
import { attempt } from "./attempt";
import { explain } from "./explain";
import { formatPounds, fullnessOf, judge, loadOf } from "./judge";
import { limitsOf, QUADRUPED_BONUS } from "./limits";
import { reference } from "./reference";

function picture(bearer: Bearer, options: Options): Picture {
  const { capacity, lift } = limitsOf(bearer, options);
  const burdens = [...carriedGear(bearer, options), ...carriedCreatures(bearer)];
  return {
    shape: "gauge",
    marks: [
      { label: "Capacity", at: capacity },
      { label: "Max Lift", at: lift },
    ],
    segments: burdens.map((burden): Segment => {
      const weight = trueWeight(burden, options);
      const size = inPounds(weight);
      return "item" in burden
        ? { of: "item", id: burden.item.id, size }
        : { of: "creature", id: burden.creature.id, size, caption: weighed(weight, options) };
    }),
  };
}

export const POUNDS: RuleSet = {
  id: "pounds",
  name: "Pounds",
  tagline: "Add up real weights against Carrying Capacity and Maximum Lift.",
  unit: "lb",
  countsWholeUnits: false,
  options: [COINS_WEIGH, QUADRUPED_BONUS, KILOGRAMS],
  itemFields: ["weight", "capacity"],
  creatureFields: ["strength", "quadruped", "bodyWeight", "looseLoad", "haulFactor", "haulTravels"],
  formatLoad: formatPounds,
  formatSpeed: formatFeet,
  load: loadOf,
  judge,
  picture,
  explain,
  attempt,
  reference,
  interior: (container, { options }) => ({ fullness: fullnessOf(container, options) }),
  caption: (gear, { options }) => ({ text: weighed(trueWeight(gear, options), options) }),
  reach: () => undefined,
  actions: () => [],
};
