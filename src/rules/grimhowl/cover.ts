import type { Cover } from "../rule-set";

export const GRIMHOWL_COVER: Cover = {
  id: "grimhowl",
  name: "Grimhowl",
  tagline: "Count Bulk against your Strength Die. No weights at all.",
  creatureFields: ["strengthDie", "mount"],
};
