import { type ReactNode, useState } from 'react';
import { awayAsOf, awayInWords, isAwayAt } from '../../../core/views.ts';
import { useNow } from '../../data/clock.ts';
import { useFeed, useMetadata } from '../../data/feeds.ts';
import { Button } from '../../design/button.tsx';
import { Dialog } from '../../design/dialog.tsx';
import { TapButton } from '../../staff/taps.tsx';
import { useJudges } from './judges.ts';

export function AwayButton(): ReactNode {
  const judges = useJudges();
  const marked = useFeed('floor/chairman/away').value ?? {};
  const metadata = useMetadata().value ?? { timeZone: 'UTC' };
  const now = useNow(15_000);
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const missing = judges.filter(({ key }) => isAwayAt(marked[key], now, metadata)).map(({ letter }) => letter);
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
              const away = awayAsOf(marked[key], now, metadata);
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
