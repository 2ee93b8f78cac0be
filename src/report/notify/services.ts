// Where a notification can go. Each service gives its request, or nothing if the environment does not name it.
import { UserError } from '../../core/errors.ts';
import type { Result } from '../../core/result/result.ts';
import { clip } from '../../core/text.ts';
import { keepSecret } from '../../platform/secrets.ts';

export interface Notification {
  text: string;
  /** A link to the full report. */
  url: string | undefined;
  result: Result;
}

type Service = (notification: Notification) => { url: string; body: unknown } | undefined;

const TELEGRAM_LENGTH = 4096;
const SLACK_BLOCK_LENGTH = 3000;
const WEBHOOK_SUITES = 200;

const telegram: Service = ({ text, url }) => {
  const token = secret('TELEGRAM_BOT_TOKEN');
  const chat = process.env.TELEGRAM_CHAT_ID;
  if (!token && !chat) return undefined;
  if (!token || !chat) throw new UserError('Set both TELEGRAM_BOT_TOKEN and TELEGRAM_CHAT_ID.');
  const link = url ? `\n${clip(url, 500)}` : '';
  const shown = clip(text, TELEGRAM_LENGTH - link.length);
  const api = process.env.TELEGRAM_API_URL?.replace(/\/$/, '') || 'https://api.telegram.org';
  return {
    url: `${api}/bot${token}/sendMessage`,
    body: {
      chat_id: chat,
      text: shown + link,
      // Telegram finds mentions, commands and links even in plain text, but not in a preformatted block.
      entities: [{ type: 'pre', offset: 0, length: shown.length }],
      link_preview_options: { is_disabled: true },
    },
  };
};

const slack: Service = ({ text, url, result }) => {
  const hook = secret('SLACK_WEBHOOK_URL');
  if (!hook) return undefined;
  const shown = clip(escapeForSlack(text), SLACK_BLOCK_LENGTH);
  const link = url ? [{ type: 'mrkdwn', text: `<${escapeForSlack(encodeURI(url))}|Full report>` }] : [];
  return {
    url: hook,
    body: {
      // This preview is read as markup, so it holds our own words alone.
      text: `Prompt Ratchet ${result.job}: ${result.verdict}`,
      blocks: [{ type: 'plain_text', text: shown, emoji: false }, ...link].map((content) => ({
        type: 'section',
        text: content,
      })),
      unfurl_links: false,
    },
  };
};

const webhook: Service = ({ text, url, result }) => {
  const hook = secret('PROMPT_RATCHET_WEBHOOK_URL');
  if (!hook) return undefined;
  const { job, verdict, config, at, commits } = result;
  const suites = result.suites.slice(0, WEBHOOK_SUITES).map((suite) => ({
    name: suite.name,
    candidate: suite.candidate,
    verdict: suite.verdict,
    metrics: Object.fromEntries(
      Object.entries(suite.metrics).map(([name, { base, head }]) => [name, { base, head }]),
    ),
  }));
  return {
    url: hook,
    body: { format: 1, text, url, job, verdict, config, at, commit: commits.head, suites },
  };
};

export const SERVICES: Record<string, Service> = { Telegram: telegram, Slack: slack, 'the webhook': webhook };

function secret(variable: string): string | undefined {
  const value = process.env[variable]?.trim();
  keepSecret(value);
  return value;
}

function escapeForSlack(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
