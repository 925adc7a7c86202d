import { useEffect, useMemo } from "react";
import type { ImportChoices } from "../../formats/read-import";
import type { LineCorrection } from "../../formats/source-line";
import type { Party } from "../../model/party";
import { ownRuleSetsOf, ruleSetChoices, ruleSetOf } from "../../rules/registry";
import { Button } from "../controls/button";
import { closeDialog, DialogActions } from "../controls/dialog";
import { navigate } from "../route";
import { useStartingRules } from "../welcome/start";
import { ColumnPicker } from "./column-picker";
import type { Origin } from "./destinations";
import {
  attemptAt,
  changeAttempt,
  changeDraft,
  useImportDraft,
  type Answers,
  type ImportInput,
} from "./import-draft";
import { ImportOptions } from "./import-options";
import type { Correct } from "./lines/corrections";
import { ImportError } from "./messages";
import { ImportPreview } from "./preview";
import { RuleSetPreview } from "./rule-set-preview";
import { useReading } from "./use-reading";

interface ReviewProps {
  /** Whose draft it is. */
  readonly owner: string;
  readonly input: ImportInput;
  readonly party?: Party;
  readonly origin: Origin;
  readonly onBack: () => void;
}

/** Reads an input, and shows its preview, its problem or the question that it leaves open. */
export function Review({ owner, input, party, origin, onBack }: ReviewProps) {
  const draft = useImportDraft(owner);
  const attempt = useMemo(() => attemptAt(input, draft), [input, draft]);
  useEffect(() => changeAttempt(owner, input), [owner, input]);
  const { choices, corrected, answers } = attempt;
  const { rules: starting, own } = useStartingRules();
  const usual = party ? ruleSetOf(party) : starting;
  const offered = ruleSetChoices(party ? ownRuleSetsOf(party) : own);
  const picked = offered.find(({ id }) => id === answers.rules);
  const { reading, isStale } = useReading(attempt, picked ?? usual);

  const shared = reading?.imported?.shared;
  useEffect(() => {
    if (shared === undefined) return;
    closeDialog();
    navigate({ screen: "share", data: shared });
  }, [shared]);
  if (!reading || shared !== undefined) return <p role="status">Reading…</p>;

  const choose = (next: ImportChoices) => changeAttempt(owner, input, () => ({ choices: next }));
  const answer = (changes: Answers) =>
    changeAttempt(owner, input, (last) => ({ answers: { ...last.answers, ...changes } }));
  const correct: Correct = (at, change) =>
    changeAttempt(owner, input, (last) => {
      const known = last.corrected?.input === input ? last.corrected : reading;
      const { [at]: earlier, ...others } = known.corrections;
      const correction: LineCorrection | undefined = change(earlier);
      const corrections = correction ? { ...others, [at]: correction } : others;
      return { corrected: { input, choices: last.choices, corrections } };
    });

  const { imported, problem, columns } = reading;
  function goBack() {
    const isUnreadableFile = typeof input !== "string" && !imported && !columns && !corrected;
    if (isUnreadableFile) changeDraft(owner, { chosen: undefined });
    onBack();
  }
  const back = <Button onClick={goBack}>Back</Button>;

  if (imported?.definition) {
    return <RuleSetPreview definition={imported.definition} party={party} back={back} />;
  }
  if (imported) {
    const { corrections } = corrected?.input === input ? corrected : reading;
    return (
      <ImportPreview
        imported={imported}
        party={party}
        origin={origin}
        offered={offered}
        rules={picked ?? imported.playedBy ?? usual}
        answers={answers}
        onAnswer={answer}
        correcting={{ reading, isStale, corrections, onCorrect: correct }}
        back={back}
      >
        <ImportOptions imported={imported} choices={choices} onChoose={choose} />
      </ImportPreview>
    );
  }
  return (
    <>
      {columns ? (
        <>
          <p>Say which column is which. Only the item’s name is needed.</p>
          <ColumnPicker columns={columns} onPick={(layout) => choose({ layout })} />
        </>
      ) : (
        problem && <ImportError text={problem} />
      )}
      <DialogActions>{back}</DialogActions>
    </>
  );
}
