import { type ReactNode, useState } from 'react';
import { awayInWords } from '../../../core/views.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { TapButton } from '../../staff/taps.tsx';
import { useJudges, useTimeAway } from './judges.ts';

export function AwayButton(): ReactNode {
  const judges = useJudges();
  const timeAway = useTimeAway();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const missing = judges.filter(({ key }) => timeAway(key).isAway).map(({ letter }) => letter);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        {missing.length > 0 ? `Judges away: ${missing.join(', ')}` : 'A judge is late or leaves'}
      </Button>
      {isOpen && (
        <Dialog title="Who is away?" onClose={close} actions={<Button onClick={close}>Close</Button>}>
          <p className="muted">Others take their rounds today, until you say that they are back.</p>
          <div>
            {judges.map(({ key, letter, name }) => {
              const { away } = timeAway(key);
              const [action, word] = away ? (['panels.back', 'Back'] as const) : (['panels.away', 'Away'] as const);
              const label = `Judge ${letter} is ${word.toLowerCase()}`;
              return (
                <div key={key} className="panel-judge away-judge">
                  <b>{letter}</b>
                  <span>
                    {name} <small className="muted">{away && awayInWords(away)}</small>
                  </span>
                  <TapButton
                    aria-label={label}
                    kind={away ? 'primary' : undefined}
                    does={{ action, input: { judge: key }, label }}
                    after={close}
                  >
                    {word}
                  </TapButton>
                </div>
              );
            })}
          </div>
        </Dialog>
      )}
    </>
  );
}
