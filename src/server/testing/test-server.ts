import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { startServer } from "../server";

/** A folder holding `files`, removed after the test. */
export function tempFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "haversack-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The real server, on a free loopback port. */
export async function testServer(options = {}) {
  const { data = tempFolder(), app = tempFolder({ "index.html": "<h1>App</h1>" }) } = options;
  const server = await startServer({ host: "127.0.0.1", port: 0, ...options, data, app });
  let closing;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  const url = server.addresses.own;
  return { url, port: Number(new URL(url).port), data, close };
}
