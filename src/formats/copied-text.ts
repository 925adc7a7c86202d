/** Removes what copying adds: terminal colors, odd line ends and spaces, invisible characters. */
export function cleanText(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/\p{Cc}\[[\d;]*m|[^\P{Cc}\n\t]|[\u200b\ufeff]/gu, "")
    .replace(/[\u00a0\u202f]/g, " ");
}

/** Removes a byte order mark and a chat's code fence. Lines keep their numbers. */
export function stripCodeFences(text: string): string {
  return text.replace(/^\ufeff/, "").replace(/(?<=^|[\n\r]) *```[^\n\r]*/g, "");
}

/** Blanks the programs that notes apps run from fenced blocks. Lines keep their numbers. */
export function withoutCode(text: string): string {
  const block =
    /``` ?\{?(?:r|js|javascript|python|css|html|dataview(?:js)?|base|mermaid|button|badges)\b[^]*?(?:```|$)/g;
  return text.replace(block, (code) => code.replace(/[^\n\r]/g, ""));
}
