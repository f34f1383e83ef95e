import type { Access, Account } from '../../model/account.ts';
import type { ById } from '../../text/records.ts';
import { projectEach } from '../projection.ts';
import { byId, oneOf, record, type Shape, text } from './shapes.ts';

/** The database's rules read the role here, so a change of role or a removal takes effect with its commit. */
export const accessProjection = projectEach({
  path: 'access',
  each: ({ accounts }) => accounts,
  shared: ({ officials }) => officials,
  from(account, officials): Access | undefined {
    const official = officials[account.official];
    return official && { ...account, role: official.role, name: official.name };
  },
  build: (access) => access,
});

export const storedAccounts: Shape<ById<Account>> = byId(
  record({ uid: text, official: text, kind: oneOf(['link', 'password']) }),
);
