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

export function updateEffect(id: Id, changes: Partial<EffectFields>, how = "was changed"): Edit {
  return (party) => {
    const older = party.effects.get(id);
    if (!older) return GONE;
    const effect = { ...older, ...changes };
    return {
      party: { ...party, effects: amended(party.effects, [effect]) },
      summary: `${effect.name} ${how} for ${nameOf(party, effect.creature)}`,
    };
  };
}

export function switchEffect(id: Id, active: boolean): Edit {
  return updateEffect(id, { active }, active ? "is on" : "is off");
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
