/** Of every glyph, in dots. */
export const GLYPH = { width: 5, height: 7 };

/** Stands for the warning sign in a text. */
export const WARNING = '⚠';

/** Seven rows from the top, each a base-32 digit whose highest bit is the leftmost dot. */
// prettier-ignore
const GLYPHS: Readonly<Partial<Record<string, string>>> = {
  A: 'ehhvhhh', B: 'uhhuhhu', C: 'ehggghe', D: 'uhhhhhu', E: 'vgguggv', F: 'vgguggg', G: 'ehgnhhe',
  H: 'hhhvhhh', I: 'e44444e', J: '72222ic', K: 'hikokih', L: 'ggggggv', M: 'hrllhhh', N: 'hhpljhh',
  O: 'ehhhhhe', P: 'uhhuggg', Q: 'ehhhlid', R: 'uhhukih', S: 'fgge11u', T: 'v444444', U: 'hhhhhhe',
  V: 'hhhhha4', W: 'hhhllrh', X: 'hha4ahh', Y: 'hha4444', Z: 'v1248gv', m: '00qllll',
  0: 'ehjlphe', 1: '4c4444e', 2: 'eh1248v', 3: 'eh161he', 4: '26aiv22', 5: 'vgu11he', 6: '68guhhe',
  7: 'v124888', 8: 'ehhehhe', 9: 'ehhf12c',
  ' ': '0000000', '.': '00000cc', ',': '0000c48', '-': '000e000', _: '000000v', '/': '11248gg',
  '(': '2488842', ')': '8422248', '+': '044v440', ':': '0cc0cc0', "'": '4480000', '&': 'cik8lid',
  [WARNING]: 'eeee0ee',
};

/** `text` in capitals without accents, or nothing if the font cannot show that. */
export function printable(text: string): string | undefined {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toUpperCase().trim();
  const isShown = (character: string): boolean => character !== WARNING && character in GLYPHS;
  return plain !== '' && [...plain].every(isShown) ? plain : undefined;
}

/** The dots that `text` is wide, with one between characters. */
export function textWidth(text: string): number {
  return text.length * (GLYPH.width + 1) - 1;
}

/** The place of each dot of `text`, from its top left corner. */
export function* dotsOf(text: string): Generator<[x: number, y: number]> {
  for (const [index, character] of [...text].entries()) {
    for (const [y, digit] of [...(GLYPHS[character] ?? '')].entries()) {
      for (let x = 0, row = parseInt(digit, 32); x < GLYPH.width; x++) {
        if ((row >> (GLYPH.width - 1 - x)) & 1) yield [index * (GLYPH.width + 1) + x, y];
      }
    }
  }
}
