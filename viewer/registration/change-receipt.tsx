import { type ReactNode, useState } from 'react';
import { Button } from '../design/button.tsx';
import { Icon } from '../design/icon.tsx';
import { type QueuedRequest, replyValue } from '../requests/queued-request.ts';
import { Progress } from './progress.tsx';

const NEWS_MS = 3000;

/** A change's progress, held in view wherever the page is scrolled. An answer seen on an earlier visit is not repeated. */
export function ChangeReceipt({ request }: { readonly request?: QueuedRequest }): ReactNode {
  const [dismissed, setDismissed] = useState(() =>
    request?.answered !== undefined && Date.now() - request.answered > NEWS_MS ? request.id : undefined,
  );
  const shown = request?.id === dismissed ? undefined : request;
  const isAsked = !!shown && replyValue(shown, 'registration.update')?.hasAsked;
  return (
    <div className="signup-receipt">
      <Progress request={shown} done={isAsked ? 'Request sent' : undefined} />
      {shown?.reply && (
        <Button kind="quiet" aria-label="Dismiss" onClick={() => setDismissed(shown.id)}>
          <Icon name="close" />
        </Button>
      )}
    </div>
  );
}
