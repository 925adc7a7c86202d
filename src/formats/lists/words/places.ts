// Words for where a thing is.

import type { Place } from "../../../model/item";
import { plainName, withoutAsides } from "./text";

/** Where on the body a thing is worn. A belt and a chest are containers too, so they are not here. */
export const BODY_SLOT =
  /^(?:head(?:band)?|face|eyes|ears?|neck|shoulders?|back|torso|body|arms|wrists?|waist|hips?|legs|feet|(?:(?:left|right) )?(?:ring|finger)s?(?: ?\d| \(\w+\))?|armor|weapon|slotless)$/i;

/** Words for where a thing is that name no container. */
const PLACE_WORDS: readonly (readonly [Place | "stash", RegExp])[] = [
  [
    "worn",
    /^(?:worn|wearing|equipped|carried|attuned|sheathed|inventory|(?:on )?(?:(?:my|the|his|her) )?(?:body|person|self|me|back))$/,
  ],
  ["worn", BODY_SLOT],
  ["worn", /^(?:none|no|loose|n\/a|[-–—]*)$/],
  ["held", /^(?:held|wielded|(?:in )?(?:(?:main|off|left|right|both)[ -]?)?hands?)$/],
  ["dropped", /^(?:dropped|not carried|(?:on (?:the )?)?ground)$/],
  ["hauled", /^(?:hauled|dragged)$/],
  [
    "stash",
    /^(?:(?:party )?stash|stashed|stored|(?:in )?storage|(?:at |in |on )?(?:the )?(?:home|house|bank|vault|inn|ship))$/,
  ],
];

export function parsePlace(text: string): Place | "stash" | undefined {
  const key = plainName(withoutAsides(text).replaceAll("_", " "));
  return PLACE_WORDS.find(([, words]) => words.test(key))?.[0];
}
