import { editionKeys, serveInboxes } from '../../core/store.ts';
import { isRefusal } from '../../core/text.ts';
import { onceAdmitted } from '../host/connection/turned-away.ts';
import { hostedSite } from '../host/hosted/settings.ts';
import { serveMail } from '../host/mail/service.ts';
import { FollowedEditions } from '../host/serving/followed-editions.ts';
import { refusalText } from '../terminal/command-line.ts';
import { interruption } from '../terminal/interruption.ts';
import type { Invocation, Outcome } from './invocation.ts';

/** `serve --hosted`. Google serves the pages and the data, so all that is left is to answer browsers' requests and to send email. */
export async function serveHosted(cli: Invocation): Outcome {
  const connection = await cli.workspace.connection();
  if (isRefusal(connection)) return connection;
  const { database } = connection;
  // A wrong address or missing rules end the command here, where it would otherwise try for ever.
  await onceAdmitted(
    () => editionKeys(database),
    (message) => cli.output.warn(message),
  );
  const editions = new FollowedEditions(database);
  for (const failure of await editions.rebuildStaleFeeds()) cli.output.warn(refusalText(failure));
  const inboxes = serveInboxes(
    database,
    (key) => editions.store(key),
    (refusal) => cli.output.warn(`Requests are waiting, and will be tried again. ${refusalText(refusal)}`),
  );
  const mail = serveMail({
    database,
    dataFolder: cli.workspace.folder,
    open: (key) => editions.store(key),
    warn: (message) => cli.output.warn(message),
  });
  const stopped = interruption();
  const url = (await hostedSite(cli.workspace.folder)) ?? connection.url;
  cli.output.report({ json: { url }, summary: `Answering the requests sent to ${url} until you press Ctrl+C.` });
  await stopped;
  await inboxes.stop();
  await mail.stop();
  await editions.close();
  return { json: undefined, printed: true };
}
