import { type ComponentProps, type ReactNode, useState } from 'react';
import type { Reply } from '../../core/store.ts';
import { isLookUp } from '../../core/text.ts';
import { useIsStale } from '../data/subscriptions.ts';
import { Button } from '../design/button.tsx';
import { Dialog } from '../design/dialog.tsx';
import { Icon } from '../design/icon.tsx';
import { type Call, callOf, isUnderWay, type QueuedRequest, replySteps, stateOf } from '../requests/queued-request.ts';
import { Receipt } from '../requests/receipt.tsx';
import { useOutbox, useRequest } from '../requests/use-request.ts';

const TOPIC = 'floor';
/** A reply rearranges the screen, and the second half of a double tap must not land on whatever comes next. */
const SETTLE_MS = 400;
const SHOWN_MS = 4000;

export type Tap = Call & {
  readonly label: string;
  /** Set where a late arrival does no harm. It then waits for the link, and holds up only taps of the same topic. */
  readonly topic?: string;
};

/** Floor staff do one thing at a time: every such button waits for the last one's answer, and for a page that is up to date. */
export function useTap(topic?: string): { readonly busy: boolean; tap(tap: Tap): void } {
  const { send, busy, request } = useRequest(topic ?? TOPIC);
  const isStale = useIsStale() && !topic;
  const sinceReply = Date.now() - (request?.answered ?? 0);
  return {
    busy: busy || isStale || (sinceReply >= 0 && sinceReply < SETTLE_MS),
    tap: (tap) => send({ ...tap, ...(topic && { kind: 'queued' }) }),
  };
}

export function TapButton({
  does,
  after,
  disabled,
  ...rest
}: { readonly does: Tap; readonly after?: () => void } & ComponentProps<typeof Button>): ReactNode {
  const { busy, tap } = useTap(does.topic);
  const onClick = (): void => {
    tap(does);
    after?.();
  };
  return <Button disabled={disabled || busy} onClick={onClick} {...rest} />;
}

export function Dismiss({ onClick }: { readonly onClick: () => void }): ReactNode {
  return (
    <Button kind="quiet" aria-label="Dismiss" onClick={onClick}>
      <Icon name="close" />
    </Button>
  );
}

/** A reply in full, with its next steps that need no typing. The receipt has room only for its start. */
function NextTaps({ reply, onTaken }: { readonly reply: Reply; readonly onTaken: () => void }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const steps = replySteps(reply).filter(({ action, ask }) => !ask && !isLookUp(action));
  const title = steps.length > 0 ? 'What now?' : 'Read all';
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
            <TapButton key={step.label} does={{ ...callOf(step, step.input), label: step.label }} after={onTaken}>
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
 * Queued requests are answered in a burst while the official is still tapping, so theirs must be dismissed.
 */
export function TapReceipt(): ReactNode {
  const { outbox, requests, now } = useOutbox();
  const [dismissed, setDismissed] = useState<string>();
  const own = requests.filter(({ kind }) => kind !== 'card');
  const last = own.at(-1);
  const needsReading = (request: QueuedRequest): boolean =>
    ['refused', 'lapsed'].includes(stateOf(request, now)) || request.reply?.warnings !== undefined;
  // The desk's warnings are what is left to do, which its card shows and the next tap outdates.
  const lasts = ({ kind, action, reply }: QueuedRequest): boolean =>
    kind === 'queued' && !(reply?.ok && action === 'desk.record');
  const isUnseen = (request: QueuedRequest): boolean => needsReading(request) && (lasts(request) || request === last);
  const isRecent = last?.answered !== undefined && Math.abs(now - last.answered) < SHOWN_MS;
  const isWaiting = (request: QueuedRequest): boolean => isUnderWay(stateOf(request, now));
  const current = last && isWaiting(last) && last.kind === 'tap' ? last : own.findLast(isUnseen);
  const shown = current ?? own.findLast(isWaiting) ?? (isRecent && last.id !== dismissed ? last : undefined);
  const dismiss = (request: QueuedRequest): void =>
    needsReading(request) ? outbox?.forget(request.id) : setDismissed(request.id);
  return (
    <div className="staff-tap-receipt">
      <Receipt request={shown}>
        {shown?.reply && needsReading(shown) && (
          <NextTaps key={shown.id} reply={shown.reply} onTaken={() => dismiss(shown)} />
        )}
        {shown && !isWaiting(shown) && <Dismiss onClick={() => dismiss(shown)} />}
      </Receipt>
    </div>
  );
}
