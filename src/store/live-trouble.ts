import { REFUSALS, type Refusal } from "../document/live-protocol";
import { isGm, type Membership } from "../storage/live/membership";

/** Why a connection is down, in words, and whether trying again could help. */
export function troubleWith(membership: Membership, refusal: Refusal | undefined) {
  const isOver = refusal === "ended" || refusal === "uninvited" || refusal === "replaced";
  if (isOver && isGm(membership)) return { isOver, cause: "The server no longer has this table." };
  const cause = refusal ? REFUSALS[refusal] : `Cannot reach ${new URL(membership.server).host}.`;
  return { isOver, cause };
}
