import { checkEditionFile } from '../../core/store/archive/edition-file.ts';

/** The competition that an exported file holds, or the refusal. */
export function readEditionFile(text, key) {
  const edition = checkEditionFile(text, key);
  return edition.competition ?? edition;
}
