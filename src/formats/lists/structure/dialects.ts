// Rewrites the markup of forums, wikis and outliners as Markdown. Lines keep their numbers.

/** Only a text's line ends. */
export const blanked = (text: string) => text.replace(/[^\n]+/g, "");

type Rewrite = readonly [pattern: RegExp, replace: (found: string, ...groups: string[]) => string];

const ANY_TEXT: readonly Rewrite[] = [
  // Comments, scripts and styles
  [/<!--[^]*?(?:-->|$)|\n%%\s[^]*?(?:%%|$)|<(script|style)\b[^]*?(?:<\/\1>|$)/gi, blanked],
  // A forum's "[b]", "[*]", "[spoiler=Gear]" and "[color=red]", but not the link "[url](…)"
  [/\[\/?b\]|'{3}/gi, () => "**"],
  [/\[\*\]/g, () => "- "],
  [/\[spoiler="?([^\]"\n]{1,80})"?\]/gi, (_, title) => `## ${title}`],
  [/\[\/?(?:[iu]|list|spoiler|size|color|font|center|url)(?:=[^\]\n]{0,200})?\](?!\()/gi, blanked],
  // DokuWiki's "^ Item ^ Weight ^"
  [/^\^.*\^ *$/gm, (row) => row.replaceAll("^", "|")],
  // A row of an HTML table
  [/^ *<tr\b[^>\n]*>(.*)<\/tr> *$/gim, (_, row) => `${row.replace(/<t[dh]\b[^<>]*>/gi, "|")}|`],
  // The settings of Logseq's blocks and Obsidian's boxes
  [/^[ \t]*(?:collapsed:|id:|collapse): .*/gm, blanked],
  // Hugo's front matter
  [
    /^\+\+\+\n(?:.*\n){0,50}?\+\+\+$/m,
    (front) => front.replace(/^(?!title = ).*/gm, "").replace(/ = "(.*)"/, ": $1"),
  ],
  // Pandoc's "Table: Purses" and "{#purses}", and the "{{< tags >}}" of site generators
  [/^Table: (.+)/gm, (_, caption) => `**${caption}**`],
  [/\{[#.:][^{}\n]{1,80}\}|\{\{[^{}\n|]{1,200}\}\}|\{%[^{}\n]{1,200}%\}/g, blanked],
];

/** Org's stars are headings, where Markdown's are bullets. */
const ORG_SETTING = /^ *(?:#\+\w+:|:[A-Z_]+:)/m;
const ORG: readonly Rewrite[] = [
  [/^\*{1,6}(?= )/gm, (stars) => "#".repeat(stars.length)],
  [/^#\+title:/gim, () => "title:"],
  [/^ *(?:#\+\w.*|:(?:PROPERTIES|END):)$/gm, blanked],
  [/^ *:(?=[A-Z_]+:)/gm, blanked],
];

/** What a reader of the page would see. */
export function asMarkdown(written: string): string {
  const rewrites = ORG_SETTING.test(written) ? [...ORG, ...ANY_TEXT] : ANY_TEXT;
  return rewrites.reduce((text, [pattern, replace]) => text.replace(pattern, replace), written);
}
