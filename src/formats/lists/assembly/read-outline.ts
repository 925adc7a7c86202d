// Walks a document's lines in order. Each is judged, or corrected, in the scope of those above it.

import { formatList } from "../../../model/words";
import { quoteText } from "../../format-error";
import type { ImportNotes } from "../../notes";
import type { Corrections, SourceLine } from "../../source-line";
import { gearAmong, isCertain, remarksAmong } from "../judging/blocks";
import { charactersAmong, type Character } from "../judging/characters";
import { isProse } from "../judging/content";
import { judge } from "../judging/judge";
import { judgeAs } from "../judging/judge-as";
import { judgeCharacter } from "../judging/judge-character";
import { overviewOf, type Overview } from "../judging/overview";
import type { Verdict } from "../judging/verdict";
import { isHeading, type Line } from "../structure/line";
import { factsIn, factsStatedBy, isStatistic, type CreatureFacts } from "../words/facts";
import { isGearTopic } from "../words/topics";
import { Collector } from "./collector";
import { addFacts } from "./gear-list";
import { noteOmissions } from "./omissions";
import { scopeUnder, SiblingScope, type Scope, type Sibling } from "./scope";

/** A source line before its items are known. */
export type LineRecord = { -readonly [Key in Exclude<keyof SourceLine, "items">]: SourceLine[Key] };

/** A note names no more characters than this. */
const MOST_NAMED = 12;

class OutlineReader {
  readonly records: LineRecord[] = [];
  readonly collector: Collector;
  /** The lines that are left out only for the heading above them, or for want of one. */
  readonly passedOver: Line[] = [];

  constructor(
    private readonly overview: Overview,
    private readonly corrections: Corrections,
    private readonly notes: ImportNotes,
  ) {
    this.collector = new Collector(notes);
  }

  #judge({ line, character, role }: Sibling, scope: Scope): Verdict {
    const { owner, topic, title, chosen } = scope;
    if (role) return judgeAs(role, line, title);
    const hasBegun = !!owner.facts.name || !!owner.hasGearList;
    const asCharacter =
      character && judgeCharacter(line, character, { ...scope, hasBegun }, this.overview);
    const verdict = asCharacter ?? judge(line, scope);
    if (!chosen || verdict.role !== "left out") return verdict;
    // The user's choice for a section overrules a guess, but not these.
    const staysOut =
      !!verdict.total || !!line.isStruck || topic === "details" || !/\p{L}/u.test(line.text);
    return staysOut ? verdict : judgeAs(chosen, line, title);
  }

  /** The Strength and size that a line states. */
  #factsOf(
    { line, next, role: corrected }: Sibling,
    { role, topic }: Verdict,
    scope: Scope,
  ): CreatureFacts {
    if (topic === "gone" || scope.topic === "details" || corrected === "gear") return {};
    const { text, below, row, source } = line;
    const words = row && role === "left out" ? source : text;
    const stated = factsStatedBy(words, (below[0] ?? next)?.text);
    // A character's own line can give them in any words.
    return role === "character" ? { ...factsIn(text), ...stated } : stated;
  }

  /** Reads one line with all that is under it. */
  #readLine(sibling: Sibling, scope: Scope) {
    const { line, character, role: corrected } = sibling;
    const { at, source, text } = line;
    const verdict = this.#judge(sibling, scope);
    const from = isGearTopic(scope.topic) ? this.collector.destinationOfRow(line, scope) : scope;
    const to = this.collector.add(line, verdict, from, scope.title);
    const inner = scopeUnder(sibling, verdict, scope, to);
    if (verdict.role === "character") {
      inner.owner.isCertain ||= !!corrected || character?.clue === "stated";
      inner.owner.isTitle ??= character?.clue === "title";
    }
    const facts = addFacts(inner.owner, this.#factsOf(sibling, verdict, scope), at);
    if (verdict.topic === "gone" && scope.topic !== "gone" && !corrected) {
      if (line.isStruck) this.notes.struckOut(text, at);
      else this.notes.guess(`${quoteText(text)} is not owned, so it is left out.`, at);
    }

    const role = facts && verdict.role === "left out" ? "character" : verdict.role;
    const remark = facts || verdict.remark;
    const record = { at, source, role, remark, depth: scope.depth, sectionSize: 0 };
    const start = this.records.push(record);
    const readBelow = () => this.read(line.below, inner);
    if (isHeading(line) && role !== "left out" && !verdict.things?.length)
      this.collector.inSection(line, inner, readBelow);
    else readBelow();
    record.sectionSize = this.records.length - start;
    return { verdict, inner };
  }

  /** Flags gear that no heading announces, where one was to be expected. */
  #noteUnheaded({ at }: Line, { role, things }: Verdict, { topic }: Scope): void {
    const { isSheet, hasGearSection } = this.overview;
    const isUnexpected = topic === "other" || (isSheet && hasGearSection);
    if (isUnexpected && role !== "coins" && things?.length)
      this.notes.doubt("This is read as gear, though no heading says that it is.", at);
  }

  /** Flags what is left out only for want of a heading. On a sheet, it must look like gear. */
  #notePassedOver(line: Line, { role, remark, topic }: Verdict): void {
    if (role !== "left out" || (topic !== "unknown" && topic !== "other")) return;
    if (line.form !== "table" && line.below.length === 0) this.passedOver.push(line);
    if (remark) return;
    const isExpected = topic === "unknown" && !this.overview.isSheet;
    const mayBeGear = isExpected ? !isProse(line) && !isStatistic(line.text) : isCertain(line);
    if (mayBeGear) this.notes.leftOut(line.source, line.at);
  }

  /** A heading with the name of somebody whom the document has had before. */
  #knownCharacter(line: Line): Character | undefined {
    const isKnown = isHeading(line) && this.collector.gear.hasOwner(line.text);
    return isKnown ? { name: line.text, clue: "member" } : undefined;
  }

  read(lines: readonly Line[], outer: Scope): void {
    if (lines.length === 0) return;
    const characters = charactersAmong(lines, outer.depth === 0 ? undefined : outer.title);
    const unheaded = gearAmong(lines, outer.topic, this.overview);
    const remarks = remarksAmong(lines);
    const siblings = new SiblingScope(outer, characters.size > 1);
    const guessed: { at: string; name: string }[] = [];

    for (const [index, line] of lines.entries()) {
      const correction = this.corrections[line.at];
      const character = this.#knownCharacter(line) ?? characters.get(line);
      const sibling = { ...correction, line, next: lines[index + 1], character };
      const scope = siblings.enter(sibling);
      const isUnheaded = unheaded.has(line) && !isGearTopic(scope.topic);
      const { verdict, inner } = this.#readLine(sibling, {
        ...scope,
        isApart: remarks.has(line),
        ...(isUnheaded && { topic: "gear", listed: this.overview.isSheet ? "in use" : undefined }),
        ...(siblings.isShared(sibling) && { owner: this.collector.gear.stash }),
      });
      siblings.leave(sibling, verdict, inner);

      if (verdict.role === "character" && character?.clue === "looks" && !correction?.role)
        guessed.push({ at: line.at, name: character.name });
      if (correction ?? scope.chosen) continue;
      if (isUnheaded) this.#noteUnheaded(line, verdict, scope);
      this.#notePassedOver(line, verdict);
    }
    const names = guessed.slice(0, MOST_NAMED).map(({ name }) => quoteText(name));
    if (guessed[0]) this.notes.doubt(`Read as characters: ${formatList(names)}.`, guessed[0].at);
  }
}

/** Reads a document's lines into a list of gear, and records what became of each. */
export function readOutline(lines: readonly Line[], corrections: Corrections, notes: ImportNotes) {
  const overview = overviewOf(lines);
  const reader = new OutlineReader(overview, corrections, notes);
  const { gear } = reader.collector;
  const topic = overview.isSheet || overview.hasGearSection ? "unknown" : "gear";
  reader.read(lines, { topic, title: "", owner: gear.first, inside: {}, depth: 0 });
  noteOmissions(reader.passedOver, gear, notes);
  if (overview.isSheet && gear.owners.every(({ facts, modifier }) => !(facts.strength ?? modifier)))
    notes.doubt("This looks like a character sheet, but no Strength was found in it.");
  return { gear, records: reader.records };
}
