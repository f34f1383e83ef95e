import { type ComponentProps, type ReactNode, useState } from 'react';
import type { ActionName } from '../../core/actions/permissions.ts';
import { serverNow } from '../data/link.ts';
import { Button } from '../design/button.tsx';
import { Icon } from '../design/icon.tsx';
import { isUnderWay, type Letter, stateOf } from '../requests/letter.ts';
import { Receipt } from '../requests/receipt.tsx';
import { useMail, useRequest } from '../requests/use-request.ts';

const TOPIC = 'floor';
/** A reply rearranges the screen, and the second half of a double tap must not land on whatever comes next. */
const SETTLE_MS = 400;
const SHOWN_MS = { plain: 4000, warned: 60_000 };

export interface Tap {
  readonly action: ActionName;
  readonly input: unknown;
  readonly label: string;
}

/** Floor staff do one thing at a time: every such button waits for the last one's answer. */
export function useTap(): { readonly busy: boolean; tap(tap: Tap): void } {
  const { send, busy, letter } = useRequest(TOPIC);
  const sinceReply = serverNow() - (letter?.answered ?? 0);
  return {
    busy: busy || (sinceReply >= 0 && sinceReply < SETTLE_MS),
    tap: ({ action, input, label }) => send(action, input, { label }),
  };
}

export function TapButton({
  does,
  after,
  disabled,
  ...rest
}: { readonly does: Tap; readonly after?: () => void } & ComponentProps<typeof Button>): ReactNode {
  const { busy, tap } = useTap();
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

/** What became of this screen's requests. A failure stays until it is dismissed or the official does something else. */
export function TapReceipt(): ReactNode {
  const { outbox, letters, now } = useMail();
  const [dismissed, setDismissed] = useState<string>();
  const own = letters.filter(({ patience }) => patience !== 'card');
  const last = own.at(-1);
  const hasFailed = (letter: Letter): boolean => ['refused', 'lapsed'].includes(stateOf(letter, now));
  const isUnseen = (letter: Letter): boolean =>
    hasFailed(letter) && (letter.answered ?? letter.until ?? 0) >= (last?.time ?? 0);
  const isRecent =
    last?.answered !== undefined && now - last.answered < SHOWN_MS[last.reply?.warnings ? 'warned' : 'plain'];
  const isWaiting = (letter: Letter): boolean => isUnderWay(stateOf(letter, now));
  const shown =
    own.findLast(isUnseen) ?? own.findLast(isWaiting) ?? (isRecent && last.id !== dismissed ? last : undefined);
  const dismiss = (letter: Letter): void => (hasFailed(letter) ? outbox?.forget(letter.id) : setDismissed(letter.id));
  return (
    <div className="staff-receipt">
      <Receipt letter={shown}>{shown && !isWaiting(shown) && <Dismiss onClick={() => dismiss(shown)} />}</Receipt>
    </div>
  );
}
