import { listed, type Result, refuse } from '../../core/text.ts';

/** Couples' numbers as they are keyed in, separated by spaces or commas. */
export function coupleNumbers(words: readonly string[]): Result<number[]> {
  const typed = words.flatMap((word) => word.split(/[\s,]+/)).filter(Boolean);
  const wrong = typed.filter((word) => !/^\d{1,6}$/.test(word)).map((word) => `"${word.slice(0, 40)}"`);
  if (wrong.length === 0) return typed.map(Number);
  const what = wrong.length === 1 ? 'is not a number' : 'are not numbers';
  return refuse(
    'unknown-number',
    `${listed(wrong.slice(0, 10))} ${what}. Use digits alone, with spaces between the numbers.`,
  );
}
