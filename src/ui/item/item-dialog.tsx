import { Timer } from "lucide-react";
import { iconOf } from "../../catalog/icons";
import { spend } from "../../edits/handling";
import { changeQuantity, changeUses } from "../../edits/stacks";
import type { Id } from "../../model/id";
import { isArmor, isShield, isWeapon, priceOf, stackName, type Item } from "../../model/item";
import { formatMoney } from "../../model/money";
import { gearOf } from "../../model/tree";
import { capitalized, formatNumber } from "../../model/words";
import { ruleSetOf, situationIn } from "../../rules/registry";
import type { Reach } from "../../rules/rule-set";
import { useParty } from "../../store/open-party";
import { act } from "../acting/act";
import { Dialog, Vanished } from "../controls/dialog";
import { SourceTag } from "../controls/source-tag";
import { Stepper } from "../controls/stepper";
import { GameIcon } from "../icons/game-icon";
import { faceOf } from "../sheet/tile-face";
import { ItemActions, RareItemActions } from "./item-actions";
import { whereabouts } from "./whereabouts";

function ReachBox({ reach }: { reach: Reach }) {
  return (
    <div data-reach className="flex gap-2.5 rounded-xl bg-line/50 px-3 py-2">
      <Timer aria-hidden className="mt-0.5 size-5 shrink-0 text-soft" />
      <div className="min-w-0 wrap-anywhere">
        <p>
          <b>{capitalized(reach.text)}</b>
          <SourceTag source={reach.source} />
        </p>
        <ol className={`text-sm ${reach.steps.length > 1 ? "list-inside list-decimal" : ""}`}>
          {reach.steps.map((step, at) => (
            <li key={at}>{step}</li>
          ))}
        </ol>
        {reach.afterwards && <p className="text-sm text-soft">{reach.afterwards}</p>}
      </div>
    </div>
  );
}

function Counter({ item }: { item: Item }) {
  const { id, uses, quantity } = item;
  if (uses) {
    const onStep = (change: number) => act(changeUses(id, change));
    return (
      <Stepper figure={`${uses.left} of ${uses.most}`} less="Use" more="Refill" onStep={onStep} />
    );
  }
  if (item.container || (quantity === 1 && (isArmor(item) || isShield(item) || isWeapon(item))))
    return null;
  const onStep = (change: number) =>
    change < 0
      ? act(spend(id))
      : act(changeQuantity(id, 1), { forced: changeQuantity(id, 1, true) });
  return <Stepper figure={formatNumber(quantity)} less="Use one" more="Add one" onStep={onStep} />;
}

export default function ItemDialog({ id }: { id: Id }) {
  const party = useParty();
  const item = party.items.get(id);
  if (!item) return <Vanished />;

  const gear = gearOf(party, item);
  const setting = { rules: ruleSetOf(party), situation: situationIn(party, item.location.parent) };
  const { caption, alert } = faceOf(gear, setting);
  const { bearer, within } = setting.situation;
  const isOnBody =
    isArmor(item) &&
    within.length === 0 &&
    item.location.place === "worn" &&
    !bearer?.creature.mount;
  const reach = bearer && !isOnBody && setting.rules.reach(gear, setting.situation);
  const price = priceOf(item);
  const facts = [
    whereabouts(party, item),
    caption,
    alert,
    price && formatMoney(price * item.quantity),
  ];

  return (
    <Dialog
      title={stackName(item)}
      subtitle={facts.filter(Boolean).join(" · ")}
      icon={<GameIcon name={iconOf(item)} className="icon-10" />}
    >
      {item.notes && <p className="wrap-anywhere whitespace-pre-line">{item.notes}</p>}
      {reach && <ReachBox reach={reach} />}
      <Counter item={item} />
      <ItemActions gear={gear} setting={setting} />
      <RareItemActions gear={gear} setting={setting} />
    </Dialog>
  );
}
