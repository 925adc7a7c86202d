import { ICON_NAMES } from "../../catalog/icon-set.ts";

const PRIVATE_USE_AREA = 0xe000;

/** The character that stands for each icon in the icon font. */
export const GLYPHS: ReadonlyMap<string, string> = new Map(
  [...ICON_NAMES].map((name, at) => [name, String.fromCodePoint(PRIVATE_USE_AREA + at)]),
);
