import { Download, Trash2 } from "lucide-react";
import { useState } from "react";
import { counted } from "../../model/words";
import { useSavedParties } from "../../store/library";
import {
  addParty,
  deletePoint,
  readPoint,
  restore,
  useRestorePoints,
  type RestorePoint,
} from "../../store/restore-points";
import { roleAt } from "../../store/table-role";
import { Button, IconButton } from "../controls/button";
import { Section } from "../controls/page";
import { exportParty } from "../export/export-party";
import { navigate } from "../route";
import { Banner } from "./banner";
import { useTask } from "./task";
import { when } from "./when";

function PointRow({ point }: { point: RestorePoint }) {
  const { report, run } = useTask();
  const [isDeleting, setDeleting] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const attempt = (failure: string, work: () => Promise<void>) => () =>
    run(failure, () => work().then(() => undefined));

  const show = (party: string) => navigate({ screen: "party", party, view: "overview" });
  const goBack = attempt("It was not restored.", async () => {
    if (!isAsking && (await roleAt(point.party))) setAsking(true);
    else show(await restore(point));
  });
  const copy = attempt("It was not restored.", async () => {
    const party = await readPoint(point);
    show(await addParty({ ...party, name: `${party.name} (restored)` }));
  });
  const save = attempt("It was not exported.", async () => exportParty(await readPoint(point)));
  const remove = attempt("It was not deleted.", () => deletePoint(point));

  return (
    <li className="flex flex-wrap items-center justify-end gap-x-1 gap-y-2 border-t border-line py-2">
      <p className="min-w-0 flex-[1_1_7rem] leading-tight">
        {when(point.at)}
        <span className="block text-sm text-soft">
          {point.reason} · {counted(point.creatures, "creature")}, {counted(point.items, "item")}
        </span>
      </p>
      <div className="flex">
        <IconButton label="Delete this point" icon={Trash2} onClick={() => setDeleting(true)} />
        <IconButton label="Export this point" icon={Download} onClick={save} />
        <Button disabled={isAsking} onClick={goBack}>
          Restore
        </Button>
      </div>
      {isAsking && (
        <Banner
          tone="strained"
          title="This party is live."
          text="Going back undoes everyone’s changes since then."
        >
          <Button onClick={() => setAsking(false)}>Cancel</Button>
          <Button look="danger" onClick={goBack}>
            Take everyone back
          </Button>
          <Button look="primary" onClick={copy}>
            Restore as a copy
          </Button>
        </Banner>
      )}
      {isDeleting && (
        <Banner tone="heavy" title="Delete this restore point?" text="This cannot be undone.">
          <Button onClick={() => setDeleting(false)}>Keep</Button>
          <Button look="danger" onClick={remove}>
            Delete
          </Button>
        </Banner>
      )}
      {report && <Banner {...report} />}
    </li>
  );
}

/** Of every party, or of one. For one party that has none, nothing. */
export function RestorePoints({ party }: { party?: string }) {
  const all = useRestorePoints();
  const saved = useSavedParties();
  if (!all || !saved) return null;
  const points = all.filter((point) => party === undefined || point.party === party);
  if (party !== undefined && points.length === 0) return null;

  return (
    <Section title="Restore points">
      <p>
        A copy is kept before each day’s first change, and before an import, a restore, or deleting
        a creature or a party. These copies are in this browser too, so they are no substitute for a
        backup.
      </p>
      {points.length === 0 && <p className="text-soft">There are none yet.</p>}
      {[...new Set(points.map((point) => point.party))].map((id) => {
        const own = points.filter((point) => point.party === id);
        const name = saved.find((listed) => listed.id === id)?.name;
        return (
          <div key={id}>
            <h3 className="mb-1 text-lg wrap-anywhere">
              {name ?? `${own[0]?.name ?? ""} (deleted)`}
            </h3>
            <ul>
              {own.map((point) => (
                <PointRow key={point.at} point={point} />
              ))}
            </ul>
          </div>
        );
      })}
    </Section>
  );
}
