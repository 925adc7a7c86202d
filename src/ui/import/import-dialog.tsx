import { useState } from "react";
import type { Id } from "../../model/id";
import { usePartyStore } from "../../store/open-party";
import { Button } from "../controls/button";
import { closeDialog, Dialog, DialogActions, dismissDialog } from "../controls/dialog";
import { TextArea } from "../controls/form";
import { useRoute } from "../route";
import { BuilderSteps } from "./builder-steps";
import { FileChooser } from "./file-chooser";
import {
  changeDraft,
  discardDraft,
  FIRST_SCREEN,
  keptFile,
  useImportDraft,
  type ImportInput,
} from "./import-draft";
import { KeptFile } from "./kept-file";
import { Review } from "./review";

const EXAMPLE = "Longsword\nBackpack\n  3 torches\n  Lucky stone, 8 oz\n50 gp";

/** An iPhone opens every link in Safari, so the installed app can only have one pasted in. */
const TABLE_LINK = /^https?:\/\/\S+#\/join\/\S+$/;

function followLink(link: string): void {
  closeDialog();
  location.assign(link);
}

interface ImportDialogProps {
  /** The creature to propose for the gear. */
  readonly into?: Id;
  /** A file that has been chosen already. */
  readonly file?: File;
}

export default function ImportDialog({ into, file }: ImportDialogProps) {
  const open = usePartyStore((state) => state.open?.party);
  const route = useRoute();
  const party = route.screen === "party" ? open : undefined;
  const [input, setInput] = useState<ImportInput | undefined>(file);
  const owner = route.screen === "party" ? route.party : FIRST_SCREEN;
  const viewed = route.screen === "party" && route.view === "sheet" ? route.creature : undefined;
  const kept = useImportDraft(owner);
  const { text = "" } = kept;
  const setText = (typed: string) => changeDraft(owner, { text: typed });
  const draft = {
    isEmpty: text.trim() === "" && !keptFile(kept),
    discard: () => discardDraft(owner),
  };

  if (input !== undefined) {
    return (
      <Dialog
        title="Check the import"
        subtitle={typeof input === "string" ? "Pasted text" : input.name}
        draft={draft}
      >
        <Review
          owner={owner}
          input={input}
          party={party}
          origin={{ proposed: into, viewed }}
          onBack={file ? dismissDialog : () => setInput(undefined)}
        />
      </Dialog>
    );
  }
  return (
    <Dialog title="Bring in gear" subtitle="You will see it before anything changes." draft={draft}>
      {/* The first screen has a chooser of its own. */}
      {party && (
        <div className="grid gap-1">
          <FileChooser onFile={setInput} />
          <p className="text-sm text-soft">
            A spreadsheet, a list, a builder’s export, a party file or a rule set. You can also drop
            it here.
          </p>
        </div>
      )}
      <KeptFile owner={owner} onContinue={setInput} />
      <TextArea
        label="Paste a list"
        hint="Your notes, a character sheet, cells from a spreadsheet, or a table’s link."
        field={{ text, setText }}
        rows={7}
        placeholder={EXAMPLE}
        spellCheck={false}
        data-autofocus={party ? undefined : true}
      />
      <BuilderSteps />
      <DialogActions>
        {text !== "" && (
          <Button onClick={() => changeDraft(owner, { text: "", pasted: undefined })}>Clear</Button>
        )}
        {TABLE_LINK.test(text.trim()) ? (
          <Button look="primary" onClick={() => followLink(text.trim())}>
            Join the table
          </Button>
        ) : (
          <Button look="primary" disabled={text.trim() === ""} onClick={() => setInput(text)}>
            Preview
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
