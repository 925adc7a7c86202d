import type { Cover } from "../rule-set";

export const POUNDS_COVER: Cover = {
  id: "pounds",
  name: "Pounds",
  tagline: "Add up real weights against Carrying Capacity and Maximum Lift.",
  creatureFields: ["strength", "quadruped", "bodyWeight", "looseLoad", "haulFactor", "haulTravels"],
};
