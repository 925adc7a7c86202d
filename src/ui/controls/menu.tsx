import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import type { Tone } from "../../rules/verdict";

/** A list of things to do, inside a dialog. */
export function Menu({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <div>
      {title && <h3 className="mb-1 text-lg">{title}</h3>}
      <div className="-mx-2 grid grid-cols-1 sm:grid-cols-2">{children}</div>
    </div>
  );
}

interface MenuItemProps extends ComponentProps<"button"> {
  readonly label: string;
  readonly note?: string;
  readonly tone?: Tone;
  readonly icon?: LucideIcon;
  /** In place of `icon`. */
  readonly picture?: ReactNode;
}

export function MenuItem({ label, note, tone, icon: Icon, picture, ...props }: MenuItemProps) {
  return (
    <button
      type="button"
      className="flex min-h-11 items-center gap-3 rounded-xl px-2 py-1 text-left hover:bg-leather/60 disabled:opacity-60"
      {...props}
    >
      {Icon ? <Icon aria-hidden className="size-5 shrink-0 text-soft" /> : picture}
      <span className="min-w-0 leading-tight wrap-anywhere">
        {label}{" "}
        {note && (
          <span data-tone={tone} className={`block text-sm ${tone ? "text-tone" : "text-soft"}`}>
            {note}
          </span>
        )}
      </span>
    </button>
  );
}
