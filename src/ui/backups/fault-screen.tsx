import { Download, LifeBuoy, RotateCw } from "lucide-react";
import { dumpParty, salvageParty } from "../../store/backups";
import { loadParty } from "../../store/open-party";
import { addParty } from "../../store/restore-points";
import type { StorageFault } from "../../store/saved-parties";
import { Banner } from "../controls/banner";
import { Button } from "../controls/button";
import { download } from "../controls/download";
import { Page, PartiesLink } from "../controls/page";
import { useTask } from "../controls/task";
import { navigate, partyRoute } from "../route";
import { RestorePoints } from "./restore-points";

const ADVICE: Record<StorageFault["fault"], { title: string; advice: string }> = {
  missing: {
    title: "No such party here",
    advice:
      "It was deleted, or is kept elsewhere. Each browser keeps its own parties, and keeps them apart for each web address. To bring one here, export it where it is and import the file.",
  },
  corrupt: {
    title: "This party cannot be opened",
    advice:
      "It is kept as it is, and your other parties are not affected. Recovering makes a new party from everything up to the damage.",
  },
  newer: {
    title: "This party needs a newer Haversack",
    advice: "Nothing has been changed. Go online, reload, and accept the update.",
  },
  full: { title: "This device is full", advice: "Free some space, then reload." },
  lost: {
    title: "This party could not be read",
    advice: "Nothing has been deleted. If trying again and reloading fail, restart the browser.",
  },
  blocked: {
    title: "Storage is blocked",
    advice: "Allow this site to store data in the browser’s settings, then reload.",
  },
};

async function downloadStoredData(id: string): Promise<void> {
  download(`Haversack stored party ${id}.json`, await dumpParty(id), "application/json");
}

async function recoverCopy(id: string): Promise<void> {
  const party = await salvageParty(id);
  if (!party) throw new Error("The damage is at the very start. Use a restore point or backup.");
  navigate(partyRoute(await addParty({ ...party, name: `${party.name} (recovered)` })));
}

/** In place of a party that would not open. */
export default function FaultScreen({ id, fault: error }: { id: string; fault: StorageFault }) {
  const { fault, message } = error;
  const { title, advice } = ADVICE[fault];
  const { report, run } = useTask();
  const saveRaw = () => run(() => downloadStoredData(id), "The stored data could not be read.");
  const recover = () => run(() => recoverCopy(id), "Nothing could be recovered.");

  return (
    <Page title={title}>
      <p>
        {message} {advice}
      </p>
      <div className="flex flex-wrap gap-2">
        {fault === "corrupt" && (
          <Button look="primary" icon={LifeBuoy} onClick={recover}>
            Recover a copy
          </Button>
        )}
        {fault === "lost" && (
          <Button look="primary" icon={RotateCw} onClick={() => void loadParty(id)}>
            Try again
          </Button>
        )}
        {fault !== "corrupt" && fault !== "missing" && (
          <Button look={fault === "lost" ? undefined : "primary"} onClick={() => location.reload()}>
            Reload
          </Button>
        )}
        {(fault === "corrupt" || fault === "newer") && (
          <Button icon={Download} onClick={saveRaw}>
            Download the stored data
          </Button>
        )}
        <PartiesLink />
      </div>
      {report && <Banner {...report} />}
      <RestorePoints party={id} />
    </Page>
  );
}
