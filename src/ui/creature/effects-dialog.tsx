import { Trash2 } from "lucide-react";
import { updateCreature } from "../../edits/creatures";
import { addEffect, deleteEffect, switchEffect } from "../../edits/effects";
import { STRENGTH_DICE, type EffectFields } from "../../model/creature";
import type { Id } from "../../model/id";
import { LIMITS } from "../../model/limits";
import { parseWholeNumber } from "../../model/parse-number";
import { bearerOf } from "../../model/tree";
import { signed } from "../../model/words";
import { ruleSetOf } from "../../rules/registry";
import { useParty } from "../../store/open-party";
import { act } from "../acting/act";
import { Button, IconButton } from "../controls/button";
import { closeDialog, Dialog, DialogActions, Vanished } from "../controls/dialog";
import { parseName, useField } from "../controls/field";
import { FieldRow, Form, TextField } from "../controls/form";
import { Switch } from "../controls/switch";

function describe({ strength, dieSteps }: EffectFields, byDie: boolean): string {
  if (!byDie) return `Strength ${signed(strength)}`;
  return `Strength Die ${signed(dieSteps)} ${Math.abs(dieSteps) === 1 ? "step" : "steps"}`;
}

function NewEffect({ id, byDie }: { id: Id; byDie: boolean }) {
  const most = byDie ? STRENGTH_DICE.length - 1 : LIMITS.strength;
  const name = useField("", parseName);
  const amount = useField(byDie ? "+1" : "+4", (text) => parseWholeNumber(text, -most, most));
  const submit = () => {
    const change = amount.value ?? 0;
    closeDialog();
    act(
      addEffect(id, {
        name: name.value ?? "",
        strength: byDie ? 0 : change,
        dieSteps: byDie ? change : 0,
        active: true,
      }),
    );
  };
  return (
    <Form onSubmit={submit}>
      <FieldRow>
        <TextField label="New effect" field={name} placeholder="Rage" />
        <TextField
          label={byDie ? "Die steps" : "Strength change"}
          field={amount}
          hint="A minus sign weakens."
        />
      </FieldRow>
      <DialogActions>
        <Button look="primary" type="submit">
          Add effect
        </Button>
      </DialogActions>
    </Form>
  );
}

export function EffectsDialog({ id }: { id: Id }) {
  const party = useParty();
  const creature = party.creatures.get(id);
  if (!creature) return <Vanished />;

  const { creatureFields } = ruleSetOf(party);
  const byDie = creatureFields.includes("strengthDie");
  const ruleLoose = (looseLoad: boolean) =>
    act(
      updateCreature(
        id,
        { looseLoad },
        `${creature.name}’s load is ${looseLoad ? "loose" : "packed"}`,
      ),
    );
  return (
    <Dialog title="Effects" subtitle={`Each gets a switch on ${creature.name}’s sheet.`}>
      {bearerOf(party, creature).effects.map((effect) => (
        <div key={effect.id} className="flex items-center gap-2">
          <Switch
            label={effect.name}
            hint={describe(effect, byDie)}
            on={effect.active}
            onSwitch={(on) => act(switchEffect(effect.id, on))}
          />
          <IconButton
            label={`Delete ${effect.name}`}
            icon={Trash2}
            onClick={() => act(deleteEffect(effect.id))}
          />
        </div>
      ))}
      {creatureFields.includes("looseLoad") && (
        <Switch
          label="Loose load"
          hint="The GM rules that this armful overencumbers, whatever it weighs."
          on={creature.looseLoad}
          onSwitch={ruleLoose}
        />
      )}
      <NewEffect id={id} byDie={byDie} />
    </Dialog>
  );
}
