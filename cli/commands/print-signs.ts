import { findOfficial, officialsInOrder } from '../../core/model.ts';
import { isRefusal, type Result, refuse } from '../../core/text.ts';
import { poster, type Sheet, type SheetRequest, signInCards } from '../../core/views.ts';
import type { AccessContext } from '../host/access/access-context.ts';
import { editionQuery, linksFor } from '../host/access/links.ts';
import { hostedSite } from '../host/hosted/settings.ts';
import { isLocalHost } from '../host/serving/addresses.ts';
import { originToPrint, readPrinted, rememberPrinted } from '../host/serving/known-address.ts';
import { openAccess } from './accounts.ts';
import type { Invocation, Outcome } from './invocation.ts';
import type { ReprintOptions } from './reprint.ts';

/** The sheets that hold the laptop's address. A browser cannot print them. */
export const SIGNS = {
  cards: 'A QR card for each official to sign in with',
  poster: "The live pages' address and its QR code",
} as const;

export interface SignOptions {
  readonly url?: string;
  readonly wifi?: string;
  readonly judge?: string;
  readonly round?: number | string;
}

const LONGEST_WIFI_NAME = 32;

async function cardsSheet(access: AccessContext, origin: string, only: string | undefined): Promise<Result<Sheet>> {
  const { officials, metadata } = access.store.competition;
  const one = only === undefined ? undefined : findOfficial(officials, only);
  if (isRefusal(one)) return one;
  const chosen = one ? [one] : officialsInOrder(officials);
  if (chosen.length === 0)
    return refuse('no-officials', 'There are no officials yet. To add one: floorcraft officials add NAME --role Judge');
  const links = await linksFor(access, chosen);
  return isRefusal(links) ? links : signInCards(metadata, origin, links);
}

export async function printSign(
  cli: Invocation,
  kind: keyof typeof SIGNS,
  options: SignOptions & SheetRequest & ReprintOptions,
  save: (sheet: Sheet) => Outcome,
): Outcome {
  const unused = (
    ['event', 'round', 'dancer', 'school', 'session', 'changed', 'since', kind === 'cards' ? 'wifi' : 'judge'] as const
  ).find((part) => options[part] !== undefined);
  if (unused) return refuse('invalid-input', `The ${kind} sheet takes no --${unused}. Leave it out.`);
  if ((options.wifi?.length ?? 0) > LONGEST_WIFI_NAME)
    return refuse('invalid-input', `A wifi's name has at most ${LONGEST_WIFI_NAME} characters. Give the name alone.`);
  const access = await openAccess(cli);
  if (isRefusal(access)) return access;
  const { folder, hosted } = cli.workspace;
  const origin = options.url ?? (await (hosted ? hostedSite(folder) : originToPrint(folder)));
  if (!origin && hosted) return refuse('no-address', "Give the hosted site's address: --url https://my-comp.web.app");
  if (!origin) {
    return refuse(
      'no-address',
      "This computer is on no network, so its address is not known. Join the hall's router, or give the address that it will have: --url http://192.168.8.2:7070",
    );
  }
  const { store } = access;
  const sheet =
    kind === 'cards'
      ? await cardsSheet(access, origin, options.judge)
      : poster(store.competition.metadata, { origin, query: await editionQuery(store), wifi: options.wifi });
  const saved = isRefusal(sheet) ? sheet : await save(sheet);
  if (isRefusal(saved)) return saved;

  // The address is not recorded for a rehearsal, the hosted site or one spare card: the other paper still has the old one.
  const isAside =
    hosted || store.competition.metadata.rehearsal || (options.judge !== undefined && readPrinted(folder).cards);
  const forgotten = isAside ? undefined : await rememberPrinted(folder, { [kind]: origin });
  const local = isLocalHost(new URL(origin).hostname)
    ? [`No phone can open ${origin}, which means "this device".`]
    : [];
  return {
    json: { ...(saved.json as object), url: origin },
    summary: `${saved.summary} The address is ${origin}`,
    warnings: [...(saved.warnings ?? []), ...local, ...(forgotten ? [forgotten.message] : [])],
  };
}
