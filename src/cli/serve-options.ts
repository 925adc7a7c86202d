import { parseArgs } from "node:util";
import envPaths from "env-paths";
import { DEFAULT_PORT } from "./help";

const FLAGS = {
  port: { type: "string" },
  host: { type: "string" },
  data: { type: "string" },
  cert: { type: "string" },
  key: { type: "string" },
} as const;

export interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  /** The paths of the two PEM files. */
  readonly tls?: { readonly cert: string; readonly key: string };
}

/** Strict parsing would do the checking, but its messages run to several lines. */
function readFlags(args: string[]): Partial<Record<keyof typeof FLAGS, string>> {
  const { tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const flags: Record<string, string> = {};
  for (const token of tokens) {
    if (token.kind === "option-terminator") continue;
    if (token.kind === "positional" || !Object.hasOwn(FLAGS, token.name)) {
      throw new Error(`serve does not take "${args[token.index] ?? ""}". See haversack --help.`);
    }
    if (!token.value || token.value.startsWith("--")) {
      throw new Error(`${token.rawName} needs a value. See haversack --help.`);
    }
    flags[token.name] = token.value;
  }
  return flags;
}

export function parseServeOptions(args: string[]): ServeOptions {
  const { port = String(DEFAULT_PORT), host = "127.0.0.1", data, cert, key } = readFlags(args);
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`--port needs a number from 0 to 65535, not "${port}".`);
  }
  if (!cert !== !key) throw new Error("HTTPS needs both --cert and --key.");
  return {
    port: Number(port),
    host,
    data: data ?? envPaths("haversack", { suffix: "" }).data,
    tls: cert && key ? { cert, key } : undefined,
  };
}
