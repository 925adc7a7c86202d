const CODE_FENCE = /^ *```.*$/gm;

/** Without a byte order mark or a chat's code fence. Lines keep their numbers. */
export function unfenced(text: string): string {
  return text.replace(/^\ufeff/, "").replace(CODE_FENCE, "");
}

/** Takes off all that copying adds: also a terminal's colors, and odd line ends and spaces. */
export function cleaned(text: string): string {
  return unfenced(text.normalize("NFC").replace(/\r\n?|[\u2028\u2029]/g, "\n"))
    .replace(/\p{Cc}\[[\d;]*m|[^\P{Cc}\n\t]|[\u200b\ufeff]/gu, "")
    .replace(/[\u00a0\u202f]/g, " ");
}
