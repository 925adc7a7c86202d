import { Coins, Plus, X } from "lucide-react";
import { gearFor, type GearEntry } from "../../catalog/entry";
import { portraitOf } from "../../catalog/portraits";
import { deleteHomebrew } from "../../edits/homebrew";
import { itemNodeFrom, withDefaults, type CreatureBlueprint } from "../../model/blueprint";
import { CREATURE_DEFAULTS } from "../../model/creature";
import type { Id } from "../../model/id";
import { stackName } from "../../model/item";
import { formatMoney } from "../../model/money";
import type { Party } from "../../model/party";
import { flatten, type ItemNode } from "../../model/tree";
import { capitalize, keepUnits, pluralize } from "../../model/words";
import { displayWeight } from "../../rules/display-weight";
import { ruleSetOf } from "../../rules/registry";
import { dispatchEdit } from "../actions/dispatch";
import { IconButton } from "../controls/button";
import { paidFromGround } from "../creature/paid-from-ground";
import { dragSourceProps } from "../drag/handles";
import { GameIcon } from "../icons/game-icon";
import { isGear, priceOfEntry, type CatalogEntry } from "./shelf";

/** A kit goes by its own name; anything else by what is in the stack. */
export function moveSourceOf(entry: GearEntry, count: number | undefined) {
  const gear = gearFor(entry, count);
  const quantity = gear.length === 1 ? gear[0]?.quantity : count;
  return { gear, name: stackName({ name: entry.name, quantity }) };
}

function describeAnimal(party: Party, animal: CreatureBlueprint) {
  const creature = { ...withDefaults(CREATURE_DEFAULTS, animal), id: "", order: "" };
  const strength = ruleSetOf(party).describeStrength({
    creature,
    effects: [],
    gear: [],
    cargo: [],
  });
  const facts = [strength, capitalize(creature.size), `${creature.speed} ft`];
  return { icon: portraitOf(party, creature), name: animal.name, facts, source: undefined };
}

/** The rules may count an empty container as more or less than it weighs. */
function describeLoad(party: Party, gear: ItemNode): string {
  const rules = ruleSetOf(party);
  const { text: counted, isGuess } = rules.caption(gear, { options: party.options, within: [] });
  const marked = (text: string) =>
    isGuess || (rules.usesWeight && gear.item.weightGuessed) ? `${text} (guess)` : text;
  if (!gear.item.container || !rules.usesWeight) return marked(counted);
  const weight = displayWeight(gear.item.weight, party.options);
  return weight === counted ? marked(weight) : `${marked(weight)}, counts as ${counted} when empty`;
}

function describeGear(party: Party, entry: GearEntry, count: number | undefined) {
  const source = moveSourceOf(entry, count);
  const samples = gearFor(entry, source.gear.length === 1 ? count : undefined).map(itemNodeFrom);
  const [first] = samples;
  const things = flatten(samples).length;
  const load = first && things === 1 ? describeLoad(party, first) : pluralize(things, "thing");
  const { uses, needsAttunement } = entry.gear[0] ?? {};
  const facts = [
    load,
    uses && pluralize(uses.most, "use"),
    needsAttunement && "attunement",
    entry.joins && "more of yours",
  ];
  return { icon: entry.icon, name: source.name, facts, source };
}

interface CatalogRowProps {
  readonly party: Party;
  readonly entry: CatalogEntry;
  readonly count?: number;
  /** Set when buying. Then a row cannot be dragged, which would bring it for nothing. */
  readonly buyer?: Id;
  readonly onPick: (entry: CatalogEntry) => void;
}

export function CatalogRow({ party, entry, count, buyer, onPick }: CatalogRowProps) {
  const { icon, name, facts, source } = isGear(entry)
    ? describeGear(party, entry, count)
    : describeAnimal(party, entry);
  const price = priceOfEntry(entry, count);
  const caption = [...facts, price !== undefined && formatMoney(price)].filter(Boolean).join(" · ");
  const fromGround = buyer && paidFromGround(party, buyer, price);
  const Mark = buyer ? Coins : Plus;
  return (
    <>
      <button
        type="button"
        className="tile min-h-12! flex-1 hover:bg-leather"
        {...(source && !buyer && dragSourceProps(source))}
        onClick={() => onPick(entry)}
      >
        <GameIcon name={icon} className="icon-7" />
        <span className="min-w-0 flex-1 leading-tight">
          <span className="sr-only">{buyer ? "Buy" : "Add"}</span>{" "}
          <b className="wrap-anywhere">{name}</b>{" "}
          <span className="block text-xs text-soft">{keepUnits(caption)}</span>{" "}
          {fromGround && (
            <span data-tone="strained" className="block text-xs font-bold wrap-anywhere text-tone">
              Paid {fromGround}
            </span>
          )}
        </span>
        <Mark aria-hidden className="size-4.5 shrink-0 text-accent" />
      </button>
      {isGear(entry) && entry.category === "Homebrew" && (
        <IconButton
          label={`Remove ${entry.name} from the catalogue`}
          icon={X}
          onClick={() => dispatchEdit(deleteHomebrew(entry.key))}
        />
      )}
    </>
  );
}
