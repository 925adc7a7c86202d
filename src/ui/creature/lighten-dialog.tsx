import { ArrowDownToLine, ArrowRightLeft, PackageCheck } from "lucide-react";
import { useDeferredValue, useMemo } from "react";
import type { Id } from "../../model/id";
import type { Party } from "../../model/party";
import { nameOf } from "../../model/tree";
import { lighten } from "../../plans/lighten";
import { useParty } from "../../store/open-party";
import { finish } from "../acting/act";
import { ForecastBox } from "../acting/forecast-box";
import { Button } from "../controls/button";
import { Dialog, DialogActions } from "../controls/dialog";

const STEP_ICONS = { nothing: PackageCheck, "to-mount": ArrowRightLeft, dropped: ArrowDownToLine };

export default function LightenDialog({ id }: { id: Id }) {
  const party = useParty();
  // The search can take a second on a phone, so the dialog opens before it starts.
  const searched = useDeferredValue<Party | null>(party, null);
  const plan = useMemo(() => searched && lighten(searched, id), [searched, id]);
  if (!plan || "problem" in plan) {
    return (
      <Dialog title="Lighten my load" subtitle={nameOf(party, id)}>
        <p role="status">{plan?.problem ?? "Weighing the ways…"}</p>
      </Dialog>
    );
  }
  const drops = plan.steps.some(({ loses }) => loses === "dropped");
  return (
    <Dialog
      title="Lighten my load"
      subtitle={`The least painful way down to ${plan.reached.label}`}
    >
      <ol className="grid grid-cols-1 gap-2">
        {plan.steps.map(({ text, loses }, at) => {
          const Icon = STEP_ICONS[loses];
          return (
            <li key={at} className="flex gap-2.5 wrap-anywhere">
              <Icon aria-hidden className="mt-0.5 size-5 shrink-0 text-soft" />
              {text}
            </li>
          );
        })}
      </ol>
      <ForecastBox edit={plan.edit} />
      <p className="text-sm text-soft">
        {drops
          ? "Pin an item, from its menu, to keep it off this list."
          : "Nothing is left behind."}
      </p>
      <DialogActions>
        <Button look="primary" onClick={() => finish(plan.edit)}>
          Apply
        </Button>
      </DialogActions>
    </Dialog>
  );
}
