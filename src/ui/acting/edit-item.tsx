import type { ComponentProps } from "react";
import type { Edit } from "../../edits/edit";
import { useParty } from "../../store/open-party";
import { MenuItem } from "../controls/menu";
import { finish } from "./act";
import { forecastNote } from "./forecast";

interface EditItemProps extends ComponentProps<typeof MenuItem> {
  readonly edit: Edit;
  /** The same edit, overfilling a container if it must. */
  readonly forced?: Edit;
}

/** A menu item that says what its edit would do, after any note of its own, and does it. */
export function EditItem({ edit, forced, note, ...props }: EditItemProps) {
  const forecast = forecastNote(useParty(), edit);
  return (
    <MenuItem
      tone={forecast.tone}
      note={[note, forecast.note].filter(Boolean).join(" · ")}
      onClick={() => finish(edit, { forced })}
      {...props}
    />
  );
}
