import { GRIMHOWL_COVER } from "./grimhowl/cover";
import { POUNDS_COVER } from "./pounds/cover";
import type { Cover } from "./rule-set";
import { TITANS_TEETH_COVER } from "./titans-teeth/cover";

/** In the registry's order. The first is the default. */
export const COVERS: readonly [Cover, ...Cover[]] = [
  POUNDS_COVER,
  TITANS_TEETH_COVER,
  GRIMHOWL_COVER,
];
