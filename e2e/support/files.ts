import { readFile } from "node:fs/promises";
import { press } from "./sheet";

/** Gives Import a file, from text or bytes. */
export function choose(page, name, content) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  return page.locator("input[type=file]").setInputFiles(file);
}

export function accept(page) {
  return page.getByRole("button", { name: "Import", exact: true }).click();
}

/** Presses a button, and returns the file that it downloads. */
export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}
