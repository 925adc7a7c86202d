// Takes Markdown, wiki markup and the marks that notes apps add off a line or a row.

import { decodeHTMLStrict } from "entities/decode";
import { Lexer, type MarkedToken, type Token } from "marked";
import { cleanText } from "../../copied-text";
import { FormatError } from "../../format-error";
import { cellsOf, type Row } from "../../tables/table";

const LONGEST_MARKUP = 4000;
const MOST_MARKS = 150;

/** Any character that Markdown could take for markup. */
const MARKUP = /[*_[`~\\&<]/;
const LAYOUT_TAG =
  /^<\/?(?:a|b|i|u|s|p|em|strong|small|big|su[bp]|span|div|font|center|img|[uo]l|details|summary|input|h\d|hr|mark|code|t[dhr]|table|t(?:head|body))\b|^<!--/i;
const EMOJI = /(?![©®™])[\p{Extended_Pictographic}☐✓✗✘]|\p{Emoji_Modifier}|\ufe0f|\u200d/gu;
const CHECKBOX = /^\s*(?:\[[ xX✓*/-]?\]\s*){1,100}/;

function wordsIn(tokens: readonly Token[]): string {
  const words = (tokens as MarkedToken[]).map((token) => {
    if (token.type === "del" || token.type === "image") return " ";
    if (token.type === "html" && /^<\/?(?:br|li)\b/i.test(token.text)) return "; ";
    if (token.type === "html" && LAYOUT_TAG.test(token.text)) return "";
    if ("tokens" in token && token.tokens) return wordsIn(token.tokens);
    return "text" in token ? token.text : " ";
  });
  return words.join("");
}

/** `![[map.png|200]]`, `%%a comment%%`. */
const EMBED = /!\[\[[^[\]]*\.\w{3,4}(?:\\?\|[^[\]]*)?\]\]|%%.*?%%/g;
export const WIKILINK = /!?\[\[([^[\]]+)\]\]/g;
/** "#magic", and the block id "^a1b2". */
const TAG = /(?<= )(?:#\p{L}[\p{L}\d/_-]*|\^\w+$)|^#\p{L}[\p{L}\d/_-]*(?: |$)/gu;

/** `[[Items/Rope#Uses|rope]]` shows as "rope". Embeds and tags show nothing. */
function withoutWikiMarkup(text: string): string {
  return text
    .replace(EMBED, "")
    .replace(WIKILINK, (_, link: string) => {
      const [target = "", shown] = link.split(/\\?\|/);
      return shown ?? target.split(/[/#]/).at(-1) ?? "";
    })
    .replace(TAG, "")
    .replaceAll("::", ":");
}

/** Takes off what decorates a name: checkboxes and emoji. */
export function withoutMarks(text: string): string {
  return text.replace(CHECKBOX, "").replace(EMOJI, " ");
}

export interface Inline {
  /** Without emphasis, links or what is struck out. */
  readonly text: string;
  /** All of it is bold. */
  readonly isBold: boolean;
  /** Its start is struck out, and nothing replaces that. */
  readonly isStruck: boolean;
}

/** "~~Rope~~ Silk rope" and "~~3~~ 2 torches" are corrections, but "~~Rope~~ SOLD" is not. */
const REPLACEMENT = /^\s*(?![A-Z]{4,}\b)[\p{Lu}\d]|^\s*[A-Z]{4,}\b\s*[\p{Lu}\d]/u;

function inlineOf(written: readonly Token[]): Inline {
  const tokens = written.filter(({ raw }, at) => at > 0 || withoutMarks(raw).trim() !== "");
  const [first, ...others] = tokens as MarkedToken[];
  const rest = wordsIn(others);
  const isStruck = first?.type === "del" && !REPLACEMENT.test(rest);
  const isBold = first?.type === "strong" && /^[\s:]*$/.test(withoutMarks(rest));
  // In "**Gear** rope, tent" the bold words are a label. In "**Potion** of speed" they are not.
  const isLabel =
    first?.type === "strong" &&
    /\p{L}{2}[*_]*$/u.test(first.raw) &&
    /^ +(?!of |with |and )\p{L}/u.test(rest);
  const words = wordsIn(isStruck ? first.tokens : tokens.slice(0, 1)) + (isLabel ? ":" : "") + rest;
  return { text: cleanText(decodeHTMLStrict(words)).replace(/^; |; $/g, ""), isBold, isStruck };
}

/** Emphasis takes quadratic time to parse, and nobody marks up a text this heavily. */
const isOverdone = (text: string) =>
  text.length > LONGEST_MARKUP || text.split(/[*_~[<`]+/).length > MOST_MARKS;

function readMarkdown(text: string): Inline {
  if (!MARKUP.test(text) || isOverdone(text)) return { text, isBold: false, isStruck: false };
  return inlineOf(Lexer.lexInline(text));
}

/** In "Rations*5, Candle*2" the stars are no emphasis. */
const TIMES_STAR = /(?<=\p{L}) ?\*(?=\d)/gu;

export function readInline(written: string): Inline {
  const line = written.length > LONGEST_MARKUP ? written : withoutWikiMarkup(written);
  const { text, ...emphasis } = readMarkdown(line.replace(TIMES_STAR, " x"));
  return { ...emphasis, text: withoutMarks(text).replace(/\s+/g, " ").trim() };
}

/** A row of a pipe table. Players' tables are seldom well formed, so each row is read alone. */
export function readPipeRow(written: string, at: string): Row {
  if (written.length > LONGEST_MARKUP) throw new FormatError("This table row is too long.", at);
  const line = withoutWikiMarkup(written.replace(/^[\s>]*/, "")).trim();
  const cells = line
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) => readMarkdown(cell.trim().replaceAll("\\|", "|")));
  const { isBold, isStruck } = cells.find(({ text }) => withoutMarks(text).trim() !== "") ?? {};
  return { at, ...cellsOf(cells.map(({ text }) => text)), emphases: cells, isBold, isStruck };
}
