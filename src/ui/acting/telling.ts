import { changesLoad, consequencesOf, type Consequence } from "../../edits/consequence";
import type { Party } from "../../model/party";

const isFelt = ({ before, after }: Consequence) =>
  before.status !== after.status || before.speed !== after.speed;

/** The consequences worth words: a mount's only when it feels its rider's change. */
export function tell(was: Party, now: Party) {
  const all = consequencesOf(was, now);
  const changed = all.some(changesLoad) ? all.filter(changesLoad) : all;
  const carriers = new Set(changed.map(({ creature }) => creature.carriedBy));
  const told = changed.filter((each) => isFelt(each) || !carriers.has(each.creature.id));
  return {
    loads: told.map(({ creature, text }) => (all.length > 1 ? `${creature.name}: ${text}` : text)),
    warnings: all.flatMap(({ warnings }) => warnings),
    /** The worst status that anyone changes to. */
    worst: told
      .filter(({ before, after }) => before.status !== after.status)
      .map(({ after }) => after.status)
      .sort((a, b) => b.rank - a.rank)[0],
  };
}
