import { once, type Result, refuse, refuseAll } from '../../../core/text.ts';
import type { Path } from '../tree/path.ts';
import { isRecord } from '../tree/value.ts';
import { compileRule, type Rule, type Scope } from './expression.ts';
import { UnsupportedRule } from './syntax.ts';

/** The rules of one place in the tree, and of the places below it. */
export interface Rules {
  read?: Rule;
  write?: Rule;
  validate?: Rule;
  indexOn: readonly string[];
  readonly named: Map<string, Rules>;
  /** For every child that `named` lacks. */
  wildcard?: Rules;
}

const KINDS = new Map<string, 'read' | 'write' | 'validate'>([
  ['.read', 'read'],
  ['.write', 'write'],
  ['.validate', 'validate'],
]);

function compileAtFirstUse(source: string, scope: Scope): Rule {
  const rule = once(() => compileRule(source, scope));
  return (request, path) => rule()(request, path);
}

function compilePlace(
  json: Record<string, unknown>,
  pattern: Path,
  compile: typeof compileRule,
  faults: string[],
): Rules {
  const rules: Rules = { indexOn: [], named: new Map() };
  for (const [key, entry] of Object.entries(json)) {
    const kind = KINDS.get(key);
    const fields: unknown[] = [entry].flat();
    try {
      if (kind && (typeof entry === 'string' || typeof entry === 'boolean')) {
        rules[kind] = compile(String(entry), { pattern, hasNewData: kind !== 'read' });
      } else if (key === '.indexOn' && fields.every((field) => typeof field === 'string')) {
        rules.indexOn = fields;
      } else if (key.startsWith('.') || !isRecord(entry)) {
        throw new UnsupportedRule('this is neither a rule nor an object of rules');
      } else if (!key.startsWith('$')) {
        rules.named.set(key, compilePlace(entry, [...pattern, key], compile, faults));
      } else if (rules.wildcard) {
        throw new UnsupportedRule('a place can have only one wildcard');
      } else {
        rules.wildcard = compilePlace(entry, [...pattern, key], compile, faults);
      }
    } catch (error) {
      if (!(error instanceof UnsupportedRule)) throw error;
      faults.push(`/${[...pattern, key].join('/')}: ${error.message}.`);
    }
  }
  return rules;
}

/**
 * Compiles the text of a `database.rules.json`, or lists every rule that is outside the supported subset. Compiled
 * `lazily`, such a rule fails the first request that needs it instead.
 */
export function compileRules(text: string, { lazily = false } = {}): Result<Rules> {
  const code = 'rules-unsupported';
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return refuse(code, `The database rules are not plain JSON (${(error as Error).message}). Correct the file.`);
  }
  if (!isRecord(json) || !isRecord(json.rules))
    return refuse(code, 'The database rules need a "rules" object. Add one.');
  const faults: string[] = [];
  const rules = compilePlace(json.rules, [], lazily ? compileAtFirstUse : compileRule, faults);
  if (faults.length === 0) return rules;
  return refuseAll(
    'The venue server cannot enforce these database rules. Rewrite them in the subset that docs/venue-server.md lists:',
    faults.map((message) => ({ code, message })),
  );
}
