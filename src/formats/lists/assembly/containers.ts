import { namesContainer } from "../../../catalog/match";
import type { Place } from "../../../model/item";
import { capitalize } from "../../../model/words";
import { quoteText } from "../../format-error";
import type { ImportNotes } from "../../notes";
import { PATH_SEPARATOR } from "../../party-csv/columns";
import { parsePlace } from "../words/places";
import { plainName, withoutAsides } from "../words/text";
import type { GearLine } from "./gear-list";

/** More containers than this are not searched for a like name, which would take quadratic time. */
const MOST_COMPARED = 100;

/** Finds the one container that a shorter name can mean: "pack" for "Leather backpack". */
function shortNameFinder(lines: readonly GearLine[]): (name: string) => GearLine | undefined {
  const containers = lines
    .filter(({ item }) => namesContainer(item.name))
    .slice(0, MOST_COMPARED)
    .map((line) => ({
      line,
      key: plainName(line.item.name),
      bare: plainName(withoutAsides(line.item.name)),
    }));
  return (name) => {
    const [end, start] = [plainName(name), `${plainName(name)} `];
    const [only, other] = containers.filter(
      ({ key, bare }) => bare.endsWith(end) || key.startsWith(start),
    );
    return other ? undefined : only?.line;
  };
}

/** Finds the container that each line names, and adds those that have no line of their own. */
export function resolveContainers(written: readonly GearLine[], notes: ImportNotes) {
  const lines: GearLine[] = [];
  const parents = new Map<GearLine, GearLine>();
  const places = new Map<GearLine, Place | "stash">();
  /** A heading that repeats a listed container, and the line of that container. */
  const listedAs = new Map<GearLine, GearLine>();
  /** Of lines that share a name, this holds the nearest above, or else the first below. */
  const named = new Map<string, GearLine>();
  const byPath = new Map<string, GearLine>();
  const repeated = new Set<string>();

  for (const line of written.filter(({ isHeading }) => !isHeading).reverse()) {
    const key = plainName(line.item.name);
    if (named.has(key)) repeated.add(key);
    named.set(key, line);
  }

  const findByShortName = shortNameFinder(written);
  const asListed = (line?: GearLine) => line && (listedAs.get(line) ?? line);

  function containerNamed(within: string, { at }: GearLine): GearLine {
    const key = plainName(within);
    const name = within.split(PATH_SEPARATOR).at(-1) ?? within;
    const found =
      (name !== within ? byPath.get(key) : undefined) ??
      named.get(key) ??
      named.get(plainName(name)) ??
      asListed(findByShortName(name));
    if (found && repeated.delete(key)) {
      notes.guess(
        `Several things are named ${quoteText(within)}. Each item goes in the nearest above it.`,
        at,
      );
    }
    if (found) return found;
    if (!namesContainer(name) && name === within)
      notes.doubt(`${quoteText(within)} is read as a container that is carried.`, at);
    const implied = { at, item: { name: capitalize(within), needsWeight: true }, isHeading: true };
    named.set(key, implied);
    lines.push(implied);
    return implied;
  }

  for (const line of written) {
    const { within, item } = line;
    const key = plainName(item.name);
    const isRepeat = line.isHeading && item.weight === undefined;
    const listed = isRepeat ? named.get(key) : undefined;
    if (listed) {
      listedAs.set(line, listed);
      continue;
    }
    if (within) {
      const place = parsePlace(within);
      if (place) places.set(line, place);
      else parents.set(line, containerNamed(within, line));
    } else {
      const parent = asListed(line.parent);
      // A container can be listed again as the first line under its own heading.
      if (parent && parent !== line) parents.set(line, parent);
    }
    lines.push(line);
    named.set(key, line);
    byPath.set(plainName(within ? within + PATH_SEPARATOR + item.name : item.name), line);
  }
  return { lines, parents, places };
}
