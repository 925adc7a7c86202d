import { deliver, soleItem } from "../../edits/consignment";
import { STASH, type Id } from "../../model/id";
import { stackName } from "../../model/item";
import { ownerOf, pathTo } from "../../model/tree";
import { counted } from "../../model/words";
import { useParty } from "../../store/open-party";
import { forecast } from "../acting/forecast";
import { CountField, useCount } from "../acting/how-many";
import { send } from "../acting/send";
import { TargetIcon } from "../acting/target-icon";
import { stashPlaces, targetsBeyond, targetsOn, type Target } from "../acting/targets";
import { closeDialog, Dialog, Vanished } from "../controls/dialog";
import { Menu, MenuItem } from "../controls/menu";

export default function MoveDialog({ ids }: { ids: readonly Id[] }) {
  const party = useParty();
  const sent = { items: ids };
  const stack = soleItem(party, sent);
  const most = stack?.quantity ?? 1;
  const count = useCount(most, most);
  const first = ids.find((id) => party.items.has(id));
  if (first === undefined) return <Vanished />;

  const sheet = ownerOf(party, first)?.id ?? STASH;
  const quantity = most > 1 ? count.value : undefined;
  const choice = ({ key, label, icon, to: spot }: Target) => {
    const to = { ...spot, join: true } as const;
    if (pathTo(party, to.parent).some(({ id }) => ids.includes(id))) return null;
    const { refused, lines, tone } = forecast(party, deliver(sent, to, { quantity }));
    return (
      <MenuItem
        key={key}
        label={label}
        note={refused === "needless" ? "Here now" : lines.join(" · ")}
        tone={tone}
        picture={<TargetIcon icon={icon} />}
        disabled={refused === "needless" || (most > 1 && quantity === undefined)}
        onClick={() => {
          closeDialog();
          send(sent, to, { quantity });
        }}
      />
    );
  };
  const beyond = [...targetsBeyond(party, sheet), ...(sheet === STASH ? [] : stashPlaces(party))];

  return (
    <Dialog title={`Move ${stack ? stackName(stack) : counted(ids.length, "thing")} to`}>
      {most > 1 && <CountField field={count} most={most} />}
      <Menu>{targetsOn(party, sheet).map(choice)}</Menu>
      {beyond.length > 0 && <Menu title="Hand over">{beyond.map(choice)}</Menu>}
    </Dialog>
  );
}
