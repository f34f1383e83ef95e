import { type ReactNode, useEffect, useState } from 'react';
import { money } from '../../../core/model.ts';
import { count, listed } from '../../../core/text.ts';
import { type FrontDeskDancer, rosterWords, schoolBalanceLine, type Totals } from '../../../core/views.ts';
import { useMetadata } from '../../data/feeds.ts';
import { Button } from '../../design/button.tsx';
import { Card } from '../../design/card.tsx';
import { classes } from '../../design/classes.ts';
import { Icon } from '../../design/icon.tsx';
import { NumberChip } from '../../design/number-chip.tsx';
import { Warning } from '../../registration/fields.tsx';
import { useOutbox } from '../../requests/use-request.ts';
import { dotted } from '../../spectators/words.ts';
import { type Tap, TapButton } from '../../staff/taps.tsx';
import { PaymentDialog, type Recorded, WaiversDialog } from './dialogs.tsx';

/** An answer that comes sooner needs no notice of the wait. */
const SLOW_MS = 1500;

function Task(props: { title: string; detail?: string; isDone: boolean; children?: ReactNode }): ReactNode {
  return (
    <li className={classes('desk-task', props.isDone && 'desk-done')}>
      <span className="desk-sign">{props.isDone && <Icon name="check" />}</span>
      <span className="staff-names">
        <b>{props.title}</b> <small>{props.detail}</small>
      </span>
      {props.children}
    </li>
  );
}

interface Props {
  readonly dancer: FrontDeskDancer;
  /** That of the school that is billed. */
  readonly invoice?: Totals;
  readonly currency: string;
  readonly onNext: () => void;
}

/** Everything that the front desk records for one dancer. */
export function Arrival({ dancer, invoice, currency, onNext }: Props): ReactNode {
  const { id, name, school, number, entries, needsPartner, rosters, billedTo, fee, owes } = dancer;
  const { waivers, arrivedTime, numberCollectedTime } = dancer;
  const [asking, setAsking] = useState<'payment' | 'waivers'>();
  const timeZone = useMetadata().value?.timeZone;
  useEffect(() => void (matchMedia('(max-width: 55.99rem)').matches && scrollTo(0, 0)), []);
  const when = (time: number): string =>
    new Date(time).toLocaleString(undefined, { timeZone, dateStyle: 'medium', timeStyle: 'short' });
  const topicOf = (what: string): string => `desk/${id}/${what}`;
  const { requests, now } = useOutbox();
  const unanswered = requests.filter(({ topic, reply }) => !reply && topic?.startsWith(topicOf('')));
  const waiting = unanswered.map(({ topic = '' }) => topic.slice(topicOf('').length));
  const record = (input: Recorded, what: string): Tap => ({
    action: 'desk.record',
    input: { person: id, ...input },
    label: `${name}: ${what}`,
    topic: topicOf(what),
  });
  // Whoever pays, signs or collects a number is standing at the desk.
  const inPerson = (input: Recorded, what: string): Tap =>
    record({ ...input, ...(!arrivedTime && { arrived: true }) }, what);
  const undo = (input: Recorded, what: string): ReactNode => (
    <TapButton kind="quiet" aria-label={`Undo ${what}`} does={record(input, `undo ${what}`)}>
      Undo
    </TapButton>
  );
  const dialog = { dancer, record: inPerson, onClose: () => setAsking(undefined) };
  const paid = owes < 0 ? `In credit by ${money(-owes, currency)}` : fee > 0 ? 'Paid' : 'Nothing to pay';
  const schoolSays = billedTo && invoice && schoolBalanceLine(billedTo, invoice, currency);
  const unpaid = schoolSays ? 'On the school’s invoice' : `${money(owes, currency)} due`;
  return (
    <Card aria-label={name}>
      <header className="staff-card-head desk-head">
        <div>
          <h2>{name}</h2>
          <p className="muted">
            {dotted(
              school,
              (entries > 0 || !rosters) && count(entries, 'entry', 'entries'),
              needsPartner > 0 && `${needsPartner} with no partner`,
            )}
          </p>
          {rosters?.map((roster) => (
            <p key={roster.eventKey} className="muted">
              {rosterWords(roster)}
            </p>
          ))}
        </div>
        {number !== undefined && <NumberChip number={number} />}
      </header>
      {unanswered.some(({ time }) => now - time > SLOW_MS) && (
        <Warning>Saved on this device, and waiting to be recorded: {listed(waiting)}.</Warning>
      )}
      <ul>
        <Task
          title={arrivedTime ? 'Arrived' : 'Not arrived'}
          detail={arrivedTime ? when(arrivedTime) : ''}
          isDone={!!arrivedTime}
        >
          {arrivedTime ? (
            undo({ arrived: false }, 'arrival')
          ) : (
            <TapButton does={record({ arrived: true }, 'arrival')}>Mark arrived</TapButton>
          )}
        </Task>
        <Task
          title={owes > 0 ? unpaid : paid}
          detail={dotted(
            fee > 0 && `Fee ${money(fee, currency)}`,
            dancer.paid > 0 && owes > 0 && `${money(dancer.paid, currency)} paid`,
            schoolSays || (owes > 0 && 'the dancer pays'),
          )}
          isDone={owes <= 0}
        >
          {owes > 0 && (
            <Button disabled={waiting.includes('payment')} onClick={() => setAsking('payment')}>
              Take payment
            </Button>
          )}
        </Task>
        <Task
          title={waivers ? 'Waivers accepted' : 'Waivers not accepted'}
          detail={
            waivers && dotted(`By ${waivers.signedBy}`, when(waivers.time), !waivers.media && 'no media permission')
          }
          isDone={!!waivers}
        >
          <Button kind={waivers && 'quiet'} onClick={() => setAsking('waivers')}>
            {waivers ? 'Review' : 'Show waivers'}
          </Button>
        </Task>
        {number !== undefined && (
          <Task
            title={`Number ${number} ${numberCollectedTime ? 'collected' : 'not collected'}`}
            detail={numberCollectedTime ? when(numberCollectedTime) : ''}
            isDone={!!numberCollectedTime}
          >
            {numberCollectedTime ? (
              undo({ numberCollected: false }, 'number')
            ) : (
              <TapButton does={inPerson({ numberCollected: true }, `number ${number}`)}>Hand over</TapButton>
            )}
          </Task>
        )}
      </ul>
      <Button kind="primary" large onClick={onNext}>
        Next dancer
      </Button>
      {asking === 'payment' && <PaymentDialog {...dialog} currency={currency} />}
      {asking === 'waivers' && <WaiversDialog {...dialog} undo={record({ waivers: null }, 'undo waivers')} />}
    </Card>
  );
}
