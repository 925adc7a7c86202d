// What the judges of a line are told, and what they answer.

import { quoteText } from "../../format-error";
import type { LineRole } from "../../source-line";
import { isHeading, type Line, type Total } from "../structure/line";
import { isCoins, type Thing } from "../words/item-phrase";
import { namesHolder, namesThing } from "../words/recognize";
import type { Topic } from "../words/topics";
import { areDescription } from "./content";

/** A sheet names a thing in several ways, from the surest: in its gear, in use, and in passing. */
export const LISTINGS = [undefined, "in use", "in passing"] as const;
export type Listing = NonNullable<(typeof LISTINGS)[number]>;

/** What the headings above a line say of it. */
export interface Section {
  readonly topic: Topic;
  /** The nearest heading. */
  readonly title: string;
  /** Unset means in its gear. */
  readonly listed?: Listing;
  /** The line stands apart from the list of gear. */
  readonly isApart?: boolean;
}

/** What a line is taken for. */
export interface Verdict {
  readonly role: LineRole;
  /** What the lines under it are about. */
  readonly topic: Topic;
  /** Its words for a character, a place or a container that is only a heading. */
  readonly name?: string;
  /** A mount or a hireling, which has only what is under it. */
  readonly isFollower?: boolean;
  readonly things?: readonly Thing[];
  /** Of its things, and of those under it. */
  readonly listed?: Listing;
  readonly total?: Total;
  readonly remark?: string;
  readonly doubt?: string;
}

export function leftOut(remark: string | undefined, topic: Topic, doubt?: string): Verdict {
  return { role: "left out", topic, remark, doubt };
}

export const notAboutGear = (topic: Topic, doubt?: string) =>
  leftOut("Not about gear", topic, doubt);

/** A list or a table of gear is more than a word in passing, wherever it stands. */
export function listingOfList({ listed }: Section): Listing | undefined {
  return listed === "in passing" ? undefined : listed;
}

/** A line whose things come in. The first of them holds any gear that is under the line. */
export function asGear(line: Line, things: readonly Thing[], listed?: Listing): Verdict {
  const { below } = line;
  const name = things[0]?.item.name ?? "";
  const holdsNothing = () =>
    !namesHolder(name) && !/\b(?:kit|set|supplies)$/i.test(name) && namesThing(name);
  const isDescribed = below.length > 0 && areDescription(below, holdsNothing());
  const hasLinesInside = below.length > 0 && !isDescribed && !isHeading(line);
  const isContainer = namesHolder(name) || !!things[0]?.contents || hasLinesInside;
  const role = isContainer ? "container" : "gear";
  const topic = isDescribed ? "details" : "gear";
  const isUnlikelyContainer = hasLinesInside && holdsNothing();
  const doubt = isUnlikelyContainer
    ? `${quoteText(name)} is read as holding the lines under it.`
    : undefined;
  return { role: things.every(isCoins) ? "coins" : role, topic, things, listed, doubt };
}
