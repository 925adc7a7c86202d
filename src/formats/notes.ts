import { placed, quoted } from "./format-error";

/** Something that the user should know before accepting an import. */
export interface ImportNote {
  readonly about: "guess" | "not understood";
  readonly text: string;
}

export class Notes {
  readonly all: ImportNote[] = [];

  guess(text: string, place?: string): void {
    this.all.push({ about: "guess", text: placed(text, place) });
  }

  notUnderstood(text: string, place?: string): void {
    this.all.push({ about: "not understood", text: placed(text, place) });
  }

  leftOut(words: string, place: string): void {
    this.notUnderstood(`${quoted(words)} is left out.`, place);
  }

  struckOut(words: string, place: string): void {
    this.guess(`${quoted(words)} is struck out, so it is left out.`, place);
  }
}
