// Names that no other author, tab or level has.

/** 32 characters that cannot be taken for one another. */
const CHARACTERS = "23456789abcdefghjklmnpqrstuvwxyz";

export function randomName(length: number) {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => CHARACTERS[byte % CHARACTERS.length]).join("");
}
