import { ClipboardPaste } from "lucide-react";
import { Button } from "../controls/button";
import { openDialog } from "../controls/dialog";
import { onDemand } from "../controls/on-demand";
import { FileChooser } from "./file-chooser";

const ImportDialog = onDemand(() => import("./import-dialog"));

const open = (file?: File) => openDialog(<ImportDialog file={file} />);

/** The way in from the first screen. All that reads files loads only when it is needed. */
export function ImportControl() {
  return (
    <div className="flex flex-wrap gap-2 max-sm:*:flex-auto">
      <FileChooser onFile={open} />
      <Button icon={ClipboardPaste} onClick={() => open()}>
        Paste
      </Button>
    </div>
  );
}
