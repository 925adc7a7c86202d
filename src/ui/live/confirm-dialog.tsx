import type { ReactNode } from "react";
import { Button } from "../controls/button";
import { Dialog, DialogActions } from "../controls/dialog";
import { useAttempt } from "./attempt";
import { Callout } from "./callout";

export interface Question {
  readonly verb: string;
  readonly consequence: string;
  readonly run: () => Promise<void>;
  /** What to offer when it fails. */
  readonly otherwise?: ReactNode;
}

/** For what a table's undo cannot take back. */
export function ConfirmDialog({ question, onBack }: { question: Question; onBack: () => void }) {
  const { verb, consequence, run, otherwise } = question;
  const { attempt, failure } = useAttempt();
  return (
    <Dialog title={`${verb}?`}>
      <p>{consequence}</p>
      {failure && (
        <Callout tone="heavy">
          <p className="font-bold">{failure.message}</p>
          {otherwise}
        </Callout>
      )}
      <DialogActions>
        <Button onClick={onBack}>Back</Button>
        <Button look="danger" onClick={() => attempt(run)}>
          {verb}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
