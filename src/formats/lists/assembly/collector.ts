// Carries verdicts out: gives each thing to its owner and its container.

import { namesContainer } from "../../../catalog/match";
import { capitalize } from "../../../model/words";
import { quoteText } from "../../format-error";
import type { ImportNotes } from "../../notes";
import type { Verdict } from "../judging/verdict";
import type { Line, Total } from "../structure/line";
import type { Thing } from "../words/item-phrase";
import { animalNamed, carrierIn, isName, isNobody } from "../words/names";
import { readPhrase } from "../words/phrase";
import { parsePlace } from "../words/places";
import { saysGone } from "../words/remarks";
import { basisOfTotal, weightsOf } from "../words/sums";
import { withoutAsides } from "../words/text";
import { completeThings } from "./complete-things";
import { addFacts, GearList, type GearLine, type GearOwner } from "./gear-list";

/** Where things go. */
export interface Destination {
  readonly owner: GearOwner;
  readonly inside: Pick<GearLine, "parent" | "within">;
}

const onto = (owner: GearOwner): Destination => ({ owner, inside: {} });

/** Where a line's things come from. */
type Origin = Pick<GearLine, "at" | "listed" | "section">;

export class Collector {
  readonly gear = new GearList();
  /** For each owner, how many of its lines come before the last heading or total. */
  readonly #counted = new Map<GearOwner, number>();

  constructor(private readonly notes: ImportNotes) {}

  /** One who is named apart from the document's own order: an animal, a carrier, a row's owner. */
  #otherOwner(name: string, at: string): GearOwner {
    if (isNobody(name)) return this.gear.stash;
    const { name: kind, ...facts } = animalNamed(name) ?? {};
    const owner = this.gear.ownerNamed(
      capitalize(withoutAsides(name).replace(/^on (?:the |my )?/i, "")),
      at,
    );
    owner.usual ??= facts;
    return owner;
  }

  /** A thing's own words for where it is come first, but a "worn" thing stays in its container. */
  #destinationOf(within: string | undefined, at: string, outer: Destination): Destination {
    if (within === undefined) return outer;
    if (animalNamed(within)) return onto(this.#otherOwner(within, at));
    if (outer.inside.parent && parsePlace(within) === "worn") return outer;
    return { owner: outer.owner, inside: { within } };
  }

  #destinationOfCarrier(name: string, at: string, outer: Destination): Destination {
    const owner = this.gear.ownerKnownAs(name) ?? this.#otherOwner(name, at);
    return owner === outer.owner ? outer : onto(owner);
  }

  #addThing(thing: Thing, origin: Origin, outer: Destination): GearLine | undefined {
    const { contents = [], gone, doubt, guess, within, carrier, ...phrase } = thing;
    const { at } = origin;
    if (gone) {
      const said = `${quoteText(phrase.item.name)} is marked ${quoteText(gone)}, so it is left out.`;
      // What is given away may have gone to another of the party.
      this.notes[/^g[ai]ve/i.test(gone) ? "doubt" : "guess"](said, at);
      return undefined;
    }
    if (doubt) this.notes.doubt(doubt, at);
    if (guess) this.notes.guess(guess, at);
    const from = carrier ? this.#destinationOfCarrier(carrier, at, outer) : outer;
    const { owner, inside } = this.#destinationOf(within, at, from);
    const parent = this.gear.add(owner, { ...phrase, ...origin, ...inside });
    for (const each of contents) this.#addThing(each, origin, { owner, inside: { parent } });
    return parent;
  }

  #addTotal({ of, weight }: Total, at: string, { owner, inside }: Destination): void {
    const lines = owner.lines.slice(this.#counted.get(owner));
    this.#counted.set(owner, owner.lines.length);
    if (weight === undefined) return;
    if (of === "section" || inside.parent) owner.subtotals.push({ at, weight, lines });
    else (of === "all" ? owner.totals : owner.columnSums).push(weight);
  }

  /** A row goes to the creature that its own cell names, or to a container that is nobody's. */
  destinationOfRow({ row, at }: Line, outer: Destination): Destination {
    if (row?.owner === undefined || saysGone(row.owner)) return outer;
    if (row.owner === "" && outer.owner.facts.name) return outer;
    if (namesContainer(row.owner) && !isName(row.owner))
      return { owner: this.gear.stash, inside: { within: row.owner } };
    const owner = this.#otherOwner(withoutAsides(row.owner), at);
    owner.isCertain = true;
    addFacts(owner, row.ownerFacts(), at);
    const isAnothersContainer = outer.inside.parent && owner !== outer.owner;
    return isAnothersContainer ? onto(owner) : { owner, inside: outer.inside };
  }

  #openContainer({ at, row, text }: Line, name: string, outer: Destination): Destination {
    const { item } = (name === text ? row?.things()[0] : undefined) ?? readPhrase(name, at);
    // A table that weighs its things has left this one out of its total.
    const needsWeight = !!row && item.weight === undefined;
    const carrier = carrierIn(name);
    const { owner, inside } = carrier ? onto(this.#otherOwner(carrier, at)) : outer;
    const parent = this.gear.add(owner, {
      at,
      item: { ...item, needsWeight },
      ...inside,
      isHeading: true,
    });
    return { owner, inside: { parent } };
  }

  #openPlace(name: string, at: string, { owner }: Destination): Destination {
    const within = withoutAsides(name);
    if ((parsePlace(within) ?? "stash") !== "stash") return { owner, inside: { within } };
    const { stash } = this.gear;
    if (/^(?:party )?stash$/i.test(within)) return onto(stash);
    const parent = this.gear.add(stash, { at, item: { name }, isPlace: true });
    return { owner: stash, inside: { parent } };
  }

  /** Where what a character, a place or a container holds goes. */
  #open(line: Line, { role, name, isFollower }: Verdict, outer: Destination): Destination {
    if (name === undefined) return outer;
    if (role === "container") return this.#openContainer(line, name, outer);
    if (role === "place") return this.#openPlace(name, line.at, outer);
    if (isFollower || isNobody(name)) return onto(this.#otherOwner(name, line.at));
    // A character in a table starts afresh, or it would also get the gear around that table.
    return onto(this.gear.ownerNamed(name, line.at, line.isCharacter ? undefined : outer.owner));
  }

  /** `section` is the heading above the line. Returns where the lines under it go. */
  add(line: Line, verdict: Verdict, outer: Destination, section: string): Destination {
    const { role, name, listed, total, doubt } = verdict;
    const { at } = line;
    if (doubt) this.notes[role === "left out" ? "notUnderstood" : "doubt"](doubt, at);
    if (total) this.#addTotal(total, at, outer);

    const inner = this.#open(line, verdict, outer);
    const things = completeThings(line, verdict, section);
    const [parent] = things.map((thing) => this.#addThing(thing, { at, listed, section }, inner));
    const isOwnContainer = parent && role === "container" && name === undefined;
    return isOwnContainer ? { owner: inner.owner, inside: { parent } } : inner;
  }

  /** Reads the lines under a heading. A weight beside it is their subtotal, or a container's own. */
  inSection({ at, row, text }: Line, { owner, inside }: Destination, readLines: () => void): void {
    const from = owner.lines.length;
    this.#counted.set(owner, from);
    readLines();

    const container = inside.parent?.at === at ? inside.parent : undefined;
    const { weight } = (container ?? row?.things()[0] ?? readPhrase(text, at)).item;
    if (weight === undefined) return;
    const lines = owner.lines.slice(from);
    if (!lines.some(({ item }) => item.weight)) return;
    if (container && !basisOfTotal(weightsOf(lines), weight)) {
      this.notes.guess(
        `The figure beside ${quoteText(container.item.name)} is read as its own weight.`,
        at,
      );
      return;
    }
    if (container) container.item = { ...container.item, weight: undefined, needsWeight: !!row };
    owner.subtotals.push({ at, weight, lines });
  }
}
