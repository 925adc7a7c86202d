import { fileURLToPath } from "node:url";
import { startServer } from "../server/server";
import { banner } from "./banner";
import { parseServeOptions } from "./serve-options";

export async function serve(args: string[], app: URL): Promise<void> {
  const server = await startServer({ ...parseServeOptions(args), app: fileURLToPath(app) });
  console.log(banner(server.addresses));
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void server.close());
}
