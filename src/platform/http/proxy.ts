// HTTPS_PROXY, HTTP_PROXY and NO_PROXY.
import type { Dispatcher } from 'undici';
import { CallError } from '../../core/failure.ts';
import { perRun } from '../run-scope.ts';
import { keepSecret } from '../secrets.ts';
import { variable } from '../variable.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

export function mayNeedProxy(url: URL): boolean {
  return !LOOPBACK.test(url.hostname) && (setting('https_proxy') ?? setting('http_proxy')) !== undefined;
}

/** undici applies NO_PROXY. It takes too long to load for those who have no proxy. */
export const proxyAgent = perRun(async (): Promise<Dispatcher> => {
  const { EnvHttpProxyAgent } = await import('./undici.ts');
  return new EnvHttpProxyAgent(proxyOptions());
});

/** For undici's EnvHttpProxyAgent. */
export function proxyOptions() {
  return { httpProxy: proxyUrl('http_proxy'), httpsProxy: proxyUrl('https_proxy'), proxyTunnel: false };
}

function setting(name: string): string | undefined {
  return variable(name) ?? variable(name.toUpperCase());
}

/** As for curl, the scheme may be left out. */
function proxyUrl(name: string): string {
  const text = setting(name);
  if (!text) return '';
  const url = text.includes('://') ? text : `http://${text}`;
  if (!URL.canParse(url)) throw new CallError('access', `${name.toUpperCase()} is not a URL.`);
  keepSecret(new URL(url).password);
  return url;
}
