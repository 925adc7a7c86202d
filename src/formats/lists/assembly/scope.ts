// What the lines above a line settle for it.

import type { LineCorrection, LineRole } from "../../source-line";
import { isSharedTitle, type Character } from "../judging/characters";
import { listsGear } from "../judging/content";
import { bringsSheet } from "../judging/judge-character";
import type { Section, Verdict } from "../judging/verdict";
import { isHeading, type Line } from "../structure/line";
import { isGearTopic } from "../words/topics";
import type { Destination } from "./collector";

export interface Scope extends Section, Destination {
  readonly depth: number;
  /** The owner has a sheet of its own. */
  readonly hasSheet?: boolean;
  /** What the user says that a section above is. */
  readonly chosen?: "gear" | "coins";
}

/** A line, with what those beside it and the user say of it. */
export interface Sibling extends LineCorrection {
  readonly line: Line;
  readonly next?: Line;
  readonly character?: Character;
}

/** Under a corrected line, all is gear or coins. Under any other, an outer choice stands. */
function choiceUnder(role: LineRole | undefined, outer: Scope): Scope["chosen"] {
  if (role === undefined) return outer.chosen;
  if (role === "left out") return undefined;
  return role === "coins" ? "coins" : "gear";
}

export function scopeUnder(
  sibling: Sibling,
  verdict: Verdict,
  outer: Scope,
  to: Destination,
): Scope {
  const { line, character } = sibling;
  const { role, topic, things, listed } = verdict;
  return {
    owner: to.owner,
    inside: to.inside,
    topic: things?.[0]?.gone ? "gone" : topic,
    title: line.form === "table" ? outer.title : line.text,
    listed: role === "left out" ? outer.listed : listed,
    depth: outer.depth + 1,
    hasSheet: role === "character" ? bringsSheet(character?.clue) : outer.hasSheet,
    chosen: choiceUnder(sibling.role, outer),
  };
}

/** The scope of lines that stand side by side. Each can change it for those that follow. */
export class SiblingScope {
  #current: Scope;
  /** The scope to go back to when a block ends. */
  #resumed: Scope | undefined;
  #hasMetCharacter = false;

  constructor(
    private readonly outer: Scope,
    private readonly hasSeveralCharacters: boolean,
  ) {
    this.#current = outer;
  }

  /** The scope that the lines before this one leave for it. */
  enter({ line, holdsNext }: Sibling): Scope {
    if (this.#resumed && (line.startsBlock || isHeading(line) || holdsNext))
      [this.#current, this.#resumed] = [this.#resumed, undefined];
    return this.#current;
  }

  /** Below the first character, a heading that nobody has taken on is the party's too. */
  isShared({ line, character }: Sibling): boolean {
    if (!this.hasSeveralCharacters || character) return false;
    const isUnowned = this.#hasMetCharacter && this.#current === this.outer;
    return (isUnowned && isHeading(line)) || isSharedTitle(line);
  }

  /** Whether a character has the lines that follow it, as well as those under it. */
  #ownsWhatFollows(line: Line, { things, isFollower }: Verdict): boolean {
    if (isFollower || things?.length) return false;
    if (line.below.length === 0) return true;
    const { facts, isTitle } = this.outer.owner;
    const isUnderAnother = !!facts.name && !isTitle;
    const hasOwnSection = this.hasSeveralCharacters && line.form === "heading" && listsGear(line);
    return !isUnderAnother && !hasOwnSection;
  }

  /** `inner` is the scope under the line. A line with nothing under it can pass that on. */
  leave({ line, holdsNext }: Sibling, verdict: Verdict, inner: Scope): void {
    const { role, topic, things } = verdict;
    const scope = this.#current;
    const isBare = line.below.length === 0 && !things?.length;
    const next = isBare && isGearTopic(topic) ? { ...scope, topic } : scope;
    this.#hasMetCharacter ||= role === "character";
    if (role === "character" && this.#ownsWhatFollows(line, verdict)) {
      this.#current = { ...next, owner: inner.owner, inside: {} };
    } else if (holdsNext ? line.below.length === 0 : role === "place" && isBare) {
      this.#resumed ??= scope;
      this.#current = { ...inner, depth: scope.depth };
    } else if (role === "gear" && isHeading(line)) this.#current = next;
  }
}
