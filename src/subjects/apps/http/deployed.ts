import { messageOf } from '../../../core/errors.ts';
import { CallError } from '../../../core/failure.ts';
import { digest } from '../../../core/json.ts';
import type { Model } from '../../../core/model.ts';
import { keepSecret } from '../../../platform/secrets.ts';
import type { HttpSpec } from '../spec.ts';
import type { Post } from './post.ts';
import { expand, expandHeaders } from './variables.ts';

type Side = 'base' | 'head';
type Deployment = Pick<Model, 'label' | 'endpoint' | 'revision' | 'unavailableReason' | 'call'>;

/** An app that already runs somewhere. */
export function deployedApp(http: HttpSpec, side: Side, post: Post): Deployment {
  try {
    const url = urlOf(http, side);
    const headers = expandHeaders(http.headers);
    if (side === 'base') refuseSharedUrl(http, url);
    const routing = Object.entries(headers).filter(([name]) => !/auth|key|token|secret|cookie/.test(name));
    return {
      label: `app:${url.origin}${url.pathname}`,
      endpoint: url.origin,
      // Not in the definition: a preview's address is new for each PR, and that alone is no change to the app.
      revision: () => Promise.resolve(digest([url.href, routing])),
      call: ({ fields = {} }, attempt) => post(url, fields, attempt),
    };
  } catch (error) {
    if (!(error instanceof CallError)) throw error;
    return {
      label: 'app:http',
      endpoint: `app:${side}`,
      unavailableReason: messageOf(error),
      revision: () => Promise.resolve('no deployment'),
      call: () => Promise.reject(error),
    };
  }
}

function templateOf({ url = '' }: HttpSpec, side: Side): string {
  return typeof url === 'string' ? url : url[side];
}

function urlOf(http: HttpSpec, side: Side): URL {
  const template = templateOf(http, side);
  const text = expand(template);
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new CallError('access', `The app's url "${template}" does not give a whole http or https URL.`);
  const url = new URL(text);
  keepSecret(url.password);
  for (const [name, value] of url.searchParams)
    if (/key|token|secret|sig|code/i.test(name)) keepSecret(value);
  return url;
}

/** One deployment compared with itself would always pass. */
function refuseSharedUrl(http: HttpSpec, base: URL): void {
  if (urlOf(http, 'head').href !== base.href) return;
  throw new CallError(
    'access',
    'Both sides of the app have the same URL, so there is nothing to compare. Write url: { base: ..., head: ... }, or give "start".',
  );
}
