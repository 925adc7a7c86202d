// Installs the locked dependencies on a fresh clone, so that each npm script works alone.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/.package-lock.json")) {
  // Scripts stay off, or `prepare` would recurse. The other flags undo what an outer
  // `npm install --global` or `npm pack --dry-run` passes down in the environment.
  execSync("npm ci --include=dev --ignore-scripts --global=false --prefix . --no-dry-run", {
    stdio: ["ignore", process.stderr, process.stderr],
  });
}
