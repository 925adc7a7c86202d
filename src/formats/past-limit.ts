import { LIMITS } from "../model/limits";
import { formatWeight } from "../model/weight";
import { formatNumber } from "../model/words";

/** What every reader says of a file that goes past one of `LIMITS`. */
export const PAST_LIMIT: Record<keyof typeof LIMITS, string> = {
  fileBytes: `The file is too large. The limit is ${LIMITS.fileBytes / 1024 / 1024} MB.`,
  creatures: `There are too many creatures. The limit is ${LIMITS.creatures}.`,
  items: `There are too many items. The limit is ${formatNumber(LIMITS.items)}.`,
  nesting: `Containers are nested too deep. The limit is ${LIMITS.nesting} levels.`,
  quantity: `The quantity is too great. The limit is ${formatNumber(LIMITS.quantity)}.`,
  pieceWeight: `The weight is too great. The limit is ${formatWeight(LIMITS.pieceWeight)} a piece.`,
  strength: `The Strength is too great. The limit is ${LIMITS.strength}.`,
};
