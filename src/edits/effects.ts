import type { EffectFields } from "../model/creature";
import type { Id } from "../model/id";
import { keyAt } from "../model/order";
import { amended } from "../model/party";
import { bearerOf, nameOf } from "../model/tree";
import { onCreature } from "./creatures";
import { GONE, type Edit } from "./edit";

export function addEffect(creatureId: Id, fields: EffectFields): Edit {
  return onCreature(creatureId, (creature) => (party, newId) => {
    const order = keyAt(bearerOf(party, creature).effects.map((effect) => effect.order));
    const effect = { ...fields, id: newId(), creature: creatureId, order };
    return {
      party: { ...party, effects: amended(party.effects, [effect]) },
      summary: `${creature.name} gained ${fields.name}`,
    };
  });
}

export function switchEffect(id: Id, active: boolean): Edit {
  return (party) => {
    const effect = party.effects.get(id);
    if (!effect) return GONE;
    return {
      party: { ...party, effects: amended(party.effects, [{ ...effect, active }]) },
      summary: `${effect.name} is ${active ? "on" : "off"} for ${nameOf(party, effect.creature)}`,
    };
  };
}

export function deleteEffect(id: Id): Edit {
  return (party) => {
    const effect = party.effects.get(id);
    if (!effect) return GONE;
    return {
      party: { ...party, effects: amended(party.effects, [], [id]) },
      summary: `${nameOf(party, effect.creature)} lost ${effect.name}`,
    };
  };
}
