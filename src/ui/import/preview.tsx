import { useMemo, useTransition, type ReactNode } from "react";
import { isRefusal } from "../../edits/edit";
import { partyNameFor, type ImportResult } from "../../formats/import-result";
import type { Id } from "../../model/id";
import { withCreatures, type Party } from "../../model/party";
import { creaturesOf } from "../../model/tree";
import { pluralize } from "../../model/words";
import {
  importInto,
  trinketsIn,
  withNewGearPacked,
  withTrinketsUncounted,
} from "../../plans/import-into";
import { reimport } from "../../plans/reimport/reimport";
import { COINS_WEIGH, isOn } from "../../rules/option";
import { findRuleSet, ruleSetOf, titleOf, withRules } from "../../rules/registry";
import type { RuleSet } from "../../rules/rule-set";
import { getSession, newId, startParty } from "../../store/open-party";
import { keepRestorePoint } from "../../store/restore-points";
import { dispatchEditForResult } from "../actions/dispatch";
import { tryAsUser } from "../actions/preview";
import { Button } from "../controls/button";
import { closeDialog, DialogActions } from "../controls/dialog";
import { Form, SelectField } from "../controls/form";
import { Switch } from "../controls/switch";
import { navigate, partyRoute } from "../route";
import { consequencesOf } from "./consequences";
import { CreatureFields, CreatureRows } from "./creature-fields";
import { describedAs, readDescription, withDescription, type Described } from "./descriptions";
import { useDestination, type Origin } from "./destinations";
import { EnterMovesOn } from "./enter-moves-on";
import type { Answers, Description } from "./import-draft";
import { JoiningNote } from "./joining-note";
import type { Correcting } from "./lines/corrections";
import { PreviewLayout } from "./preview-layout";
import { ResultingLoads } from "./resulting-loads";
import { describeTakenNames } from "./taken-names";
import { UpdateChanges } from "./update-changes";
import { useFreeName } from "./use-free-name";
import { useSettled } from "./use-settled";
import { useWhenFresh } from "./use-when-fresh";

/** With more items and creatures than this, trying the import at each key would slow typing. */
const MANY_RECORDS = 400;

/** On a phone, a label goes beside its select, to leave the screen to the lines. */
const BESIDE_LABELS =
  "contents max-sm:*:grid-cols-[4.5rem_minmax(0,1fr)] max-sm:*:items-center max-sm:[&_p]:col-span-2";

function showResult(party: string, creature: Id | undefined): void {
  closeDialog();
  navigate(partyRoute(party, creature));
}

interface PreviewProps {
  readonly imported: ImportResult;
  /** The open party, if there is one. */
  readonly party?: Party;
  readonly origin: Origin;
  /** For a new party, unless the file is a party with its own. */
  readonly rules: RuleSet;
  readonly offered: readonly RuleSet[];
  readonly answers: Answers;
  readonly onAnswer: (changes: Answers) => void;
  readonly correcting: Correcting;
  readonly back: ReactNode;
  /** The choices of how to read the file. */
  readonly children: ReactNode;
}

/** Shows what an import would do, with the choices that bear on it, and makes it when accepted. */
export function ImportPreview(props: PreviewProps) {
  const { imported, party, origin, rules, offered, answers, onAnswer, correcting, back, children } =
    props;
  const { party: read, isPartyFile, playedBy } = imported;
  const [first, second] = creaturesOf(read);
  const sole = second ? undefined : first;

  const destination = useDestination(party, imported, origin, answers);
  const { before, onto, updated } = destination;
  const { pack = false, uncount = false, coinsWeigh = false, descriptions } = answers;
  const differences = useMemo(() => new Map(answers.differences), [answers.differences]);
  const settled = useSettled(descriptions, read.items.size + read.creatures.size > MANY_RECORDS);
  const [isAccepting, startAccepting] = useTransition();

  const hasFreeCoins = !isPartyFile && !isOn(read.options, COINS_WEIGH);
  const playsBy = before ? ruleSetOf(before) : rules;
  const trinkets = useMemo(() => trinketsIn(read).length, [read]);

  const incoming = useMemo(() => {
    const counted = uncount ? withTrinketsUncounted(read) : read;
    const options = { ...read.options, [COINS_WEIGH.key]: true };
    const base = hasFreeCoins && coinsWeigh ? { ...counted, options } : counted;
    if (isPartyFile) return base;
    // A party's own rules that cannot be read have no definition to take along.
    const ruled =
      before || !(rules.definition ?? findRuleSet(rules.id)) ? base : withRules(base, rules);
    const creatures = describedAs(creaturesOf(read), settled)
      .filter(({ creature }) => !onto.has(creature.id))
      .map((each) => readDescription(each, playsBy).creature);
    const name = sole && creatures[0] ? partyNameFor(creatures[0]) : read.name;
    return withCreatures({ ...ruled, name }, creatures);
  }, [
    read,
    isPartyFile,
    before,
    onto,
    sole,
    rules,
    playsBy,
    uncount,
    hasFreeCoins,
    coinsWeigh,
    settled,
  ]);
  const freeName = useFreeName(incoming.name);

  const edit = useMemo(
    () =>
      updated ? reimport(updated.id, read, differences) : importInto(incoming, { onto, pack }),
    [updated, read, differences, incoming, onto, pack],
  );

  const outcome = useMemo(() => {
    if (before) return tryAsUser(before, edit);
    return { party: pack ? withNewGearPacked(incoming, undefined, newId) : incoming };
  }, [before, edit, incoming, pack]);

  const after = isRefusal(outcome) || correcting.reading.problem ? undefined : outcome.party;
  const consequences = useMemo(() => after && consequencesOf(before, after), [before, after]);
  const result = { before, outcome, consequences, correcting };

  async function accept() {
    if (before) {
      await keepRestorePoint("Before an import");
      const done = dispatchEditForResult(edit, { stay: true });
      if (!isRefusal(done)) showResult(getSession().id, (updated ?? sole) && done.subject);
    } else if (after) showResult(await startParty({ ...after, name: freeName }), sole?.id);
  }

  const isStale = correcting.isStale || settled !== descriptions;
  const [isWaiting, submit] = useWhenFresh(isStale, () => after && startAccepting(accept));

  const newcomers = describedAs(
    isPartyFile || updated ? [] : creaturesOf(read),
    descriptions,
  ).filter(({ creature }) => !onto.has(creature.id));
  const describing = {
    rules: playsBy,
    onDescribe: (described: Described, description: Description) =>
      onAnswer({ descriptions: withDescription(descriptions, described, description) }),
  };
  // A list that names its character seldom needs these fields, and its lines need the room.
  const isAsked = sole !== undefined && (imported.isUnnamed === true || !imported.lines);
  const hints = [
    before && !updated && describeTakenNames(incoming, before, onto),
    before &&
      (isPartyFile || (hasFreeCoins && !updated)) &&
      "This party keeps its own rule set and options.",
  ];
  const hasContainers = [...(after?.items.values() ?? [])].some(({ container }) => container);
  return (
    <Form onSubmit={submit}>
      <EnterMovesOn>
        <PreviewLayout
          imported={imported}
          {...result}
          changes={
            before &&
            updated && (
              <UpdateChanges
                own={{ party: before, creature: updated }}
                exported={read}
                outcome={outcome}
                choices={differences}
                onChoose={(next) => onAnswer({ differences: [...next] })}
              />
            )
          }
          options={
            <>
              {children}
              {hasFreeCoins && !before && (
                <Switch
                  label={COINS_WEIGH.label}
                  hint={COINS_WEIGH.explanation}
                  on={coinsWeigh}
                  onSwitch={(on) => onAnswer({ coinsWeigh: on })}
                />
              )}
              {hasContainers && (
                <Switch
                  label="Pack loose things"
                  hint="Into the containers that have room."
                  on={pack}
                  onSwitch={(on) => onAnswer({ pack: on })}
                />
              )}
              {trinkets > 0 && (
                <Switch
                  label="Leave trinkets uncounted"
                  hint={`${pluralize(trinkets, "weightless thing")} will take no room.`}
                  on={uncount}
                  onSwitch={(on) => onAnswer({ uncount: on })}
                />
              )}
            </>
          }
        >
          <div className={BESIDE_LABELS}>
            {party && (
              <SelectField
                label="Bring into"
                hint={hints.filter(Boolean).join(" ") || undefined}
                choices={destination.choices}
                field={{
                  text: destination.key,
                  setText: (text) =>
                    onAnswer({
                      destination: text,
                      proposed: origin.proposed,
                      rules: undefined,
                      differences: undefined,
                    }),
                }}
              />
            )}
            {!isPartyFile && !before && (
              <SelectField
                label="Rule set"
                hint={imported.lines ? undefined : rules.tagline}
                choices={offered.map((each) => [each.id, titleOf(each)])}
                field={{ text: rules.id, setText: (id) => onAnswer({ rules: id }) }}
              />
            )}
          </div>
          {before && <JoiningNote incoming={read} rules={playedBy} party={before} />}
          {isPartyFile && !before && freeName !== read.name && !isAccepting && (
            <p className="wrap-anywhere">
              A party of this name is here already, so this one will be “{freeName}”.
            </p>
          )}
          {newcomers[0] &&
            (isAsked ? (
              <CreatureFields described={newcomers[0]} {...describing} />
            ) : (
              <CreatureRows creatures={newcomers} {...describing} />
            ))}
        </PreviewLayout>
      </EnterMovesOn>
      <DialogActions>
        {imported.lines && <ResultingLoads {...result} />}
        {back}
        <Button type="submit" look="primary" disabled={!after || isWaiting || isAccepting}>
          {updated ? "Update" : "Import"}
        </Button>
      </DialogActions>
    </Form>
  );
}
