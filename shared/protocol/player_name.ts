/** In characters as a reader counts them. */
export const MAX_NAME_LENGTH = 12;

/** Leaves room for joined emoji, but not for a tower of accents. */
export const MAX_NAME_CODE_UNITS = 100;

const graphemes = new Intl.Segmenter();

export function charactersOf(name: string): string[] {
  return Array.from(graphemes.segment(name), ({ segment }) => segment);
}

/** Without control codes or direction overrides, which would spill into the text around it. */
export function tidyName(name: string): string {
  return name.toWellFormed().normalize().replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "").trim();
}
