import { useEffect, useState } from "react";
import type { Role } from "../document/live-protocol";
import { isGm, readMembership } from "../storage/live/membership";

/** Unset when the party is at no live table. */
export async function roleAt(party: string): Promise<Role | undefined> {
  const membership = await readMembership(party);
  return membership && (isGm(membership) ? "gm" : "player");
}

export function useRoleAt(party: string): Role | undefined {
  const [role, setRole] = useState<Role>();
  useEffect(() => void roleAt(party).then(setRole), [party]);
  return role;
}
