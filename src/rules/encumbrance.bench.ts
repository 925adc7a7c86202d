import { bench, describe } from "vitest";
import { backpack } from "../model/testing/gear";
import { sheetOf } from "../model/testing/party-of";
import { creatureNodeOf } from "../model/tree";
import { RULE_SETS } from "./registry";
import { assortment } from "./testing/assortment";

for (const rules of RULE_SETS) {
  describe(rules.id, () => {
    for (const count of [200, 2000]) {
      // Of each twenty items, one is a pack that holds fourteen, and five are loose.
      const items = Array.from({ length: count / 20 }, () => [
        backpack(assortment(14)),
        ...assortment(5),
      ]);
      const party = sheetOf(rules.id, items.flat());
      const owner = creatureNodeOf(party, party.creatures.get("Mara"));
      // A copy of the creature has no cached encumbrance.
      bench(`work out the load of ${count} items`, () =>
        void rules.computeEncumbrance({ ...owner }, party.options));
      // A compiled set also remembers each item's cost, until the options are another object.
      if (!rules.definition) continue;
      bench(`the same, with none of the ${count} seen before`, () =>
        void rules.computeEncumbrance({ ...owner }, { ...party.options }));
    }
  });
}
