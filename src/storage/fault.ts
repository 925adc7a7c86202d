export interface Fault {
  readonly fault: "missing" | "corrupt" | "newer" | "full" | "blocked";
  readonly message: string;
}

const MESSAGES: Record<Fault["fault"], string> = {
  missing: "This party is not stored in this browser.",
  corrupt: "This party’s stored data is damaged.",
  newer: "This party was saved by a newer version of Haversack. Update the app to edit it.",
  full: "This browser has no room left for Haversack’s data.",
  blocked: "This browser is not letting Haversack store anything.",
};

export class StorageFault extends Error implements Fault {
  constructor(readonly fault: Fault["fault"]) {
    super(MESSAGES[fault]);
  }
}

/** Any failure of storage, in words for a player. */
export function faultOf(error: unknown): Fault {
  const name = (error as Partial<Error> | null)?.name;
  let fault: Fault["fault"] = "blocked";
  if (error instanceof StorageFault) fault = error.fault;
  else if (name === "QuotaExceededError") fault = "full";
  else if (name === "VersionError") fault = "newer";
  else if (name === "NotReadableError") fault = "corrupt";
  return { fault, message: MESSAGES[fault] };
}
