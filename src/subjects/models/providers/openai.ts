import { variable } from '../../../platform/variable.ts';
import { findServer } from '../http/server.ts';
import { withVendorHeaders } from '../http/vendor-headers.ts';
import { openAiCaller } from '../openai/caller.ts';
import { type Provider, SERVER_SETTINGS } from '../provider.ts';

const ACCOUNT_HEADERS = { 'openai-organization': 'OPENAI_ORG_ID', 'openai-project': 'OPENAI_PROJECT_ID' };

export const openai: Provider = {
  settings: [...SERVER_SETTINGS, 'api'],
  open(name, spec) {
    const server = findServer(spec, {
      url: variable('OPENAI_BASE_URL') ?? 'https://api.openai.com/v1',
      keys: ['OPENAI_API_KEY'],
    });
    return {
      ...server.facts,
      priceList: { vendor: 'openai', url: server.url },
      connect: () =>
        openAiCaller(withVendorHeaders(server, 'OPENAI_CUSTOM_HEADERS', ACCOUNT_HEADERS), name, spec, {
          isVendor: /(^|\.)openai\.com$/.test(new URL(server.url).hostname),
        }),
    };
  },
};
