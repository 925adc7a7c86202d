import { blueprintOf } from "../model/blueprint";
import type { Id } from "../model/id";
import { amended } from "../model/party";
import { gearOf } from "../model/tree";
import { GONE, type Edit } from "./edit";
import { onItem } from "./items";

/** Saves an item, or a packed container as a kit. It replaces an entry of the same name. */
export function saveHomebrew(id: Id): Edit {
  return onItem(id, (item) => (party, newId) => {
    const { place, ...saved } = blueprintOf(gearOf(party, item));
    const blueprint = { ...saved, quantity: 1, released: false, pinned: false };
    const older = [...party.homebrew.values()].find((entry) => entry.blueprint.name === item.name);
    return {
      party: {
        ...party,
        homebrew: amended(party.homebrew, [{ id: older?.id ?? newId(), blueprint }]),
      },
      summary: `${older ? "Updated" : "Saved"} ${item.name} in the party’s catalogue`,
    };
  });
}

export function deleteHomebrew(id: Id): Edit {
  return (party) => {
    const entry = party.homebrew.get(id);
    if (!entry) return GONE;
    return {
      party: { ...party, homebrew: amended(party.homebrew, [], [id]) },
      summary: `Removed ${entry.blueprint.name} from the party’s catalogue`,
    };
  };
}
