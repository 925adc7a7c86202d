import { GLYPHS } from "./glyphs";

/** A glyph, since each SVG on a sheet adds to the browser's work in every frame of a drag. */
export function GameIcon({ name, className }: { name: string; className: string }) {
  return <span aria-hidden data-glyph={GLYPHS.get(name)} className={className} />;
}
