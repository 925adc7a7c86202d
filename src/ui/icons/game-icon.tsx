import sprite from "virtual:icon-sprite";

export function GameIcon({ name, className }: { name: string; className: string }) {
  return (
    <svg aria-hidden overflow="visible" className={className}>
      <use href={`${sprite}#${name}`} />
    </svg>
  );
}
