import type { Rate } from "./allowance";

const MIB = 1024 * 1024;

export interface Limits {
  readonly messageBytes: number;
  readonly tableBytes: number;
  readonly tables: number;
  readonly seats: number;
  /** For each connection. */
  readonly messages: Rate;
  /** For each client address: connections and calls together. */
  readonly requests: Rate;
  /** For each client address. */
  readonly newTables: Rate;
}

export const LIMITS: Limits = {
  messageBytes: 8 * MIB,
  tableBytes: 16 * MIB,
  tables: 200,
  seats: 50,
  messages: { burst: 1000, perSecond: 100 },
  requests: { burst: 300, perSecond: 10 },
  newTables: { burst: 30, perSecond: 1 / 60 },
};
