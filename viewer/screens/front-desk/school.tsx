import { type ReactNode, useState } from 'react';
import { count } from '../../../core/text.ts';
import type { FrontDeskDancer } from '../../../core/views.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { Tick } from '../../registration/fields.tsx';
import { byName } from '../../spectators/search.ts';
import { dotted } from '../../spectators/words.ts';
import { TapButton } from '../../staff/taps.tsx';

interface Props {
  readonly school: string;
  /** Everyone who is expected from it. */
  readonly team: readonly FrontDeskDancer[];
}

function SchoolDialog({ school, team, onClose }: Props & { readonly onClose: () => void }): ReactNode {
  const [absent, setAbsent] = useState<readonly string[]>([]);
  const [numbers, setNumbers] = useState(false);
  const awaited = team.filter(({ arrivedTime }) => !arrivedTime).sort((a, b) => byName(a.name, b.name));
  const coming = awaited.filter(({ id }) => !absent.includes(id));
  const except = team.filter((dancer) => !coming.includes(dancer)).map(({ id }) => id);
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <TapButton
        kind="primary"
        disabled={coming.length === 0}
        does={{
          action: 'desk.school',
          input: { school, except, numbers },
          label: `Arrival of ${school}`,
          topic: `school/${school}`,
        }}
        after={onClose}
      >
        Check in {coming.length}
      </TapButton>
    </>
  );
  return (
    <Dialog title={`Check in ${school}`} onClose={onClose} actions={actions}>
      <Tick checked={numbers} onChange={setNumbers}>
        Their numbers are collected too
      </Tick>
      <p className="signup-hint">Untick anyone who is not here.</p>
      {awaited.map(({ id, name, number, waivers }) => (
        <Tick
          key={id}
          checked={!absent.includes(id)}
          onChange={(isHere) => setAbsent(isHere ? absent.filter((other) => other !== id) : [...absent, id])}
        >
          <b>{name}</b> <small>{dotted(number?.toString(), !waivers && 'no waivers')}</small>
        </Tick>
      ))}
    </Dialog>
  );
}

export function SchoolButton({ school, team }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const awaited = team.filter(({ arrivedTime }) => !arrivedTime).length;
  if (awaited === 0) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        Check in {school}: {count(awaited, 'dancer')}
      </Button>
      {isOpen && <SchoolDialog school={school} team={team} onClose={() => setOpen(false)} />}
    </>
  );
}
