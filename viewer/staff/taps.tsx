import type { ComponentProps, ReactNode } from 'react';
import { useIsStale } from '../data/subscriptions.ts';
import { Button } from '../design/button.tsx';
import { Icon } from '../design/icon.tsx';
import type { Call } from '../requests/queued-request.ts';
import { useRequest } from '../requests/use-request.ts';

const TOPIC = 'floor';
/** A reply rearranges the screen, and the second half of a double tap must not land on whatever comes next. */
const SETTLE_MS = 400;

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
