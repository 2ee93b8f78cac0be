// The frame that report.html and the review page share: all inline but the attachments, and nothing else allowed to load or run.
import { hash } from 'node:crypto';

export interface Page {
  title: string;
  script: string;
  style: string;
  /** Whether the script may call the server that the page came from. */
  isServed?: boolean;
}

/** `data` is handed to the script as inert blocks of JSON, one for each value. */
export function* renderDocument(page: Page, data: Iterable<unknown> = []): Iterable<string> {
  const title = escapeHtml(page.title);
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy(page)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${page.style}</style>
</head>
<body>
<noscript><h1>${title}</h1><p>The rest of this page needs JavaScript.</p></noscript>
`;
  for (const value of data) {
    // Without a "<", no text can end the block or open a comment.
    yield `<script type="application/json">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>\n`;
  }
  yield `<script>${page.script}</script>\n</body>\n</html>\n`;
}

function policy({ script, style, isServed }: Page): string {
  const only = (text: string) => `'sha256-${hash('sha256', text, 'base64')}'`;
  return [
    "default-src 'none'",
    `script-src ${only(script)}`,
    `style-src ${only(style)}`,
    "img-src data: 'self'",
    ...(isServed ? ["connect-src 'self'"] : []),
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ].join('; ');
}

function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
