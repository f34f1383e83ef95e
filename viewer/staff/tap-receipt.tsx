import { type ReactNode, useState } from 'react';
import type { Reply } from '../../core/store.ts';
import { isLookUp, type NextStep } from '../../core/text.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import { callOf, isUnderWay, type QueuedRequest, replySteps, stateOf } from '../requests/queued-request.ts';
import { Receipt } from '../requests/receipt.tsx';
import { useOutbox } from '../requests/use-request.ts';
import { Dismiss, type Tap, TapButton } from './taps.tsx';

const SHOWN_MS = 4000;

/** A reply in full, with its next steps that need no typing. The receipt has room only for its start. */
function NextTaps({
  request,
  reply,
  onTaken,
}: {
  request: QueuedRequest;
  reply: Reply;
  onTaken: () => void;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const steps = replySteps(reply).filter(({ action, ask }) => !ask && !isLookUp(action));
  const title = steps.length > 0 ? 'What now?' : 'Read all';
  // Sending the same thing again keeps its name, and waits for the link if it did before.
  const tapOf = (step: NextStep): Tap => ({
    ...callOf(step, step.input),
    ...(step.action === request.action && request.kind === 'queued'
      ? { label: request.label, topic: request.topic }
      : { label: step.label }),
  });
  return (
    <>
      <Button onClick={() => setOpen(true)}>{title}</Button>
      {isOpen && (
        <Dialog
          title={steps.length > 0 ? title : reply.ok ? 'Received, with a warning' : 'Refused'}
          onClose={close}
          actions={<Button onClick={close}>Close</Button>}
        >
          {[reply.message, ...(reply.warnings ?? [])].map((text) => (
            <p key={text}>{text}</p>
          ))}
          {steps.map((step) => (
            <TapButton key={step.label} does={tapOf(step)} after={onTaken}>
              {step.label}
            </TapButton>
          ))}
        </Dialog>
      )}
    </>
  );
}

/**
 * What became of this screen's requests. A failure or a warning stays until it is dismissed, or until the next tap.
 * Queued requests are answered in a burst while the official is still tapping, so theirs must be dismissed, failures first.
 */
export function TapReceipt(): ReactNode {
  const { outbox, requests, now } = useOutbox();
  const [dismissed, setDismissed] = useState<string>();
  const own = requests.filter(({ kind }) => kind !== 'card');
  const last = own.at(-1);
  const hasFailed = (request: QueuedRequest): boolean => ['refused', 'lapsed'].includes(stateOf(request, now));
  const needsReading = (request: QueuedRequest): boolean => hasFailed(request) || request.reply?.warnings !== undefined;
  // The desk's warnings are what is left to do, which its card shows and the next tap outdates.
  const lasts = (request: QueuedRequest): boolean =>
    request.kind === 'queued' && (hasFailed(request) || !request.action.startsWith('desk.'));
  const unread = own.filter(needsReading);
  const unseen = unread.filter((request) => lasts(request) || request === last);
  const isRecent = last?.answered !== undefined && Math.abs(now - last.answered) < SHOWN_MS;
  const isWaiting = (request: QueuedRequest): boolean => isUnderWay(stateOf(request, now));
  const current = last && isWaiting(last) && last.kind === 'tap' ? last : (unseen.findLast(hasFailed) ?? unseen.at(-1));
  const shown = current ?? own.findLast(isWaiting) ?? (isRecent && last.id !== dismissed ? last : undefined);
  const dismiss = (request: QueuedRequest): void => {
    if (!needsReading(request)) setDismissed(request.id);
    // What a later tap has outdated must not come back in its place.
    else for (const old of unread) if (old === request || !unseen.includes(old)) outbox?.forget(old.id);
  };
  return (
    <div className="staff-tap-receipt">
      <Receipt request={shown}>
        {shown?.reply && needsReading(shown) && (
          <NextTaps key={shown.id} request={shown} reply={shown.reply} onTaken={() => dismiss(shown)} />
        )}
        {shown && !isWaiting(shown) && <Dismiss onClick={() => dismiss(shown)} />}
      </Receipt>
    </div>
  );
}
