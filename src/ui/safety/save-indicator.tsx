import { Check, Download, Ellipsis, TriangleAlert } from "lucide-react";
import { useEffect } from "react";
import { current, useOpenParty } from "../../store/open-party";
import { Button } from "../controls/button";
import { Banner } from "./banner";

const STATES = {
  saved: { label: "Saved", icon: Check, look: "opacity-80" },
  saving: { label: "Saving", icon: Ellipsis, look: "opacity-80" },
  failed: { label: "Not saved", icon: TriangleAlert, look: "font-bold text-[#ffa68f]" },
};

/** For the dark top bar. It is no live region: a screen reader would say it after every edit. */
export function SaveIndicator() {
  const { state } = useOpenParty(({ saving }) => saving);
  const { label, icon: Icon, look } = STATES[state];
  return (
    <span
      data-saving={state}
      className={`inline-flex shrink-0 items-center text-xs whitespace-nowrap max-sm:min-w-10 max-sm:flex-col sm:min-w-16 sm:gap-1 sm:text-sm ${look}`}
    >
      <Icon aria-hidden className="size-4" />
      {label}
    </span>
  );
}

const loadExport = () => import("../export/export-party");

function Warning({ reason }: { reason: string }) {
  // Fetched now, while the network may still be there.
  useEffect(() => void loadExport(), []);
  const save = async () => (await loadExport()).exportParty(current().party);
  return (
    <div className="p-2">
      <Banner
        tone="heavy"
        title="Your changes are not saved."
        text={`${reason} Export a copy before you close this tab.`}
      >
        <Button look="primary" icon={Download} onClick={() => void save()}>
          Export
        </Button>
      </Banner>
    </div>
  );
}

export function SaveWarning() {
  const { reason } = useOpenParty(({ saving }) => saving);
  return reason === undefined ? null : <Warning reason={reason} />;
}
