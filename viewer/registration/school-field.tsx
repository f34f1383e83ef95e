import type { ReactNode } from 'react';
import { type School, schoolName, schoolsMeant } from '../../core/model.ts';
import { matcher } from '../spectators/search.ts';
import { ComboField, MOST_SUGGESTIONS } from './combo-field.tsx';
import type { Labelled } from './fields.tsx';

/** Those that the text names outright come first, and then those whose name, or else an alias, holds its words. */
export function schoolsLike(schools: readonly School[], text: string): School[] {
  if (!text.trim()) return [];
  const [meant, matches] = [schoolsMeant(schools, text), matcher(text)];
  const found = new Set([
    ...schools.filter(({ name }) => meant.includes(name)),
    ...schools.filter(({ name }) => name.toLowerCase().startsWith(text.toLowerCase())),
    ...schools.filter(({ name }) => matches(name)),
    ...schools.filter(({ aliases }) => aliases.some((alias) => matches(alias))),
  ]);
  return [...found].slice(0, MOST_SUGGESTIONS);
}

interface Props extends Labelled {
  readonly schools: readonly School[];
  readonly value: string;
  readonly onChange: (school: string) => void;
}

/** A school from the list, by its name or an alias, or any other as it is typed. */
export function SchoolField({ schools, value, onChange, hint, ...labelled }: Props): ReactNode {
  const meant = schoolsMeant(schools, value);
  const take = (name: string): void => void (name !== value && onChange(name));
  const isUnlisted = schools.length > 0 && value.trim() && meant.length === 0;
  return (
    <ComboField
      {...labelled}
      hint={isUnlisted ? 'Not on our list. Check the spelling.' : hint}
      listLabel="Schools"
      value={value}
      opensAtOnce={meant.length > 1}
      suggest={(text) =>
        schoolsLike(schools, text).map(({ name, aliases }) => ({
          key: name,
          name,
          note: aliases.slice(0, 3).join(' · '),
        }))
      }
      onChange={onChange}
      onPick={({ name }) => take(name)}
      onDone={() => take(schoolName(schools, value))}
    />
  );
}
