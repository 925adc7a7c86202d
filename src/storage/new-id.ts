const DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";

/** 60 random bits. `crypto.randomUUID` is withheld from pages on a plain `http://` address. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => DIGITS.charAt(byte % DIGITS.length)).join("");
}
