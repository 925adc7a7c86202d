import type { Cover } from "../rule-set";

export const TITANS_TEETH_COVER: Cover = {
  id: "titans-teeth",
  name: "Titan’s Teeth",
  tagline: "Fill weight slots, four to the stone, with packs, belts and pouches.",
  creatureFields: ["strength", "quadruped", "bodyWeight", "haulFactor"],
};
