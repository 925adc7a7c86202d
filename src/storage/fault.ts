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
  constructor(
    readonly fault: Fault["fault"],
    options?: ErrorOptions,
  ) {
    super(MESSAGES[fault], options);
  }
}

const CAUSES = new Map<unknown, Fault["fault"]>([
  ["QuotaExceededError", "full"],
  ["VersionError", "newer"],
  // Chromium keeps large values in files of their own, and says this when one is gone.
  ["NotReadableError", "corrupt"],
]);

/** Any failure of storage, in words for a player. */
export function faultOf(error: unknown): StorageFault {
  if (error instanceof StorageFault) return error;
  const cause = CAUSES.get((error as Partial<Error> | null)?.name);
  return new StorageFault(cause ?? "blocked", { cause: error });
}
