import type { Id } from "../model/id";
import { joinTable } from "../storage/live/join";
import { isGm, readCharacter, readMembership } from "../storage/live/membership";
import { appAddress, parseInvitation } from "./live-link";

interface Arrival {
  /** The id of this browser's copy of the party. */
  readonly party: string;
  readonly isGm: boolean;
  /** Set for a player who has been here before. */
  readonly character?: Id;
}

/** Takes the segments that follow `join` in a link. Rejects with a message that can be shown. */
export async function acceptInvitation(segments: readonly string[]): Promise<Arrival> {
  const key = parseInvitation(segments, appAddress());
  if ("problem" in key) throw new Error(key.problem);
  const party = await joinTable(key.value);
  const [membership, character] = await Promise.all([readMembership(party), readCharacter(party)]);
  return { party, isGm: membership !== undefined && isGm(membership), character };
}
