import stringWidth from 'string-width';

/** Nearly all text is made of these, and `stringWidth` is slow. */
const ONE_CELL_EACH = /^[ -~À-ɏḀ-ỿ·…–‘’“”×≠←-↓─-╿●○◆■▸✓✗█]*$/;

export function textWidth(text: string): number {
  return ONE_CELL_EACH.test(text) ? text.length : stringWidth(text);
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches the escapes that set a colour.
const COLOUR = /\x1b\[[\d;]*m/g;

export function withoutColour(text: string): string {
  return text.replace(COLOUR, '');
}
