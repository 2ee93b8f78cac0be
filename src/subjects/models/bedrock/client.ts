// The AWS SDK on the transport: it finds the credentials and the endpoint, and signs each request.
import type { BedrockRuntimeClient, ConverseCommandInput } from '@aws-sdk/client-bedrock-runtime';
import { messageOf } from '../../../core/errors.ts';
import { CallError } from '../../../core/failure.ts';
import { noAnswer } from '../../../platform/http/failure.ts';
import { type Attempt, exchange } from '../../../platform/http/transport.ts';
import { keepSecret } from '../../../platform/secrets.ts';
import type { ModelServer } from '../http/server.ts';

const SIGN_IN_MS = 30_000;
/** The SDK insists on a token. This one is never sent. */
const NO_TOKEN = 'none';

interface SdkRequest {
  method: string;
  protocol: string;
  hostname: string;
  port?: number;
  path: string;
  query: Record<string, string>;
  headers: Record<string, string>;
  body?: string | Uint8Array;
}

/** The SDK hands this from `send` to `handle`. Its own requests for credentials come without. */
interface BedrockCall {
  attempt?: Attempt;
  body?: string;
}

/** Gives a function from a Converse request to the body of its response. */
export async function converseClient(
  server: ModelServer,
  { region, endpoint }: { region?: string; endpoint?: string },
) {
  const { BedrockRuntimeClient, ConverseCommand } = await import('@aws-sdk/client-bedrock-runtime');
  // The warning is about later versions of the SDK than the bundled one.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  const isSigned = !server.key && !server.isOwn;
  const client = new BedrockRuntimeClient({
    endpoint,
    // Only a signature needs the region when the endpoint is given, but the SDK insists on one.
    region: region ?? (endpoint && !isSigned ? 'us-east-1' : undefined),
    maxAttempts: 1,
    requestHandler: { handle },
    // Left to itself, the SDK takes even an empty bearer token over good credentials.
    authSchemePreference: [isSigned ? 'sigv4' : 'httpBearerAuth'],
    token: { token: server.key ?? NO_TOKEN },
  });
  client.middlewareStack.addRelativeTo(
    <Args extends { request?: unknown }, Result>(next: (args: Args) => Result) =>
      (args: Args) => {
        const { headers, query } = args.request as SdkRequest;
        if (headers.Authorization === `Bearer ${NO_TOKEN}`) delete headers.Authorization;
        Object.assign(headers, server.headers);
        Object.assign(query, server.query);
        return next(args);
      },
    { relation: isSigned ? 'before' : 'after', toMiddleware: 'httpSigningMiddleware' },
  );
  await checkAccess(client, isSigned);

  return async (input: ConverseCommandInput, attempt: Attempt): Promise<string> => {
    const call: BedrockCall = { attempt };
    await client.send(new ConverseCommand(input), call as object).catch((error: unknown) => {
      throw call.body === undefined ? error : noAnswer(call.body);
    });
    return call.body ?? '';
  };
}

async function checkAccess({ config }: BedrockRuntimeClient, isSigned: boolean): Promise<void> {
  await config.region().catch((error: unknown) => {
    throw new CallError(
      'access',
      `Bedrock needs a region (${messageOf(error)}). Set AWS_REGION, or the model's region.`,
    );
  });
  if (!isSigned) return;
  const { accessKeyId, secretAccessKey, sessionToken } = await config
    .credentials()
    .catch((error: unknown) => {
      const remedy =
        'Set AWS_BEARER_TOKEN_BEDROCK, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or sign in.';
      throw new CallError('access', `Bedrock needs AWS credentials (${messageOf(error)}). ${remedy}`);
    });
  for (const secret of [accessKeyId, secretAccessKey, sessionToken]) keepSecret(secret);
}

async function handle(request: SdkRequest, call: BedrockCall = {}) {
  const { protocol, hostname, port, path, query, method, headers, body } = request;
  const url = new URL(`${protocol}//${hostname}${port ? `:${port}` : ''}${path}`);
  url.search = new URLSearchParams(query).toString();
  // Credentials that expire are renewed during a run.
  keepSecret(headers['x-amz-security-token']);
  const incoming = await exchange(
    { url, method, headers, body },
    call.attempt ?? { signal: AbortSignal.timeout(SIGN_IN_MS) },
  );
  if (call.attempt) call.body = incoming.body.toString();
  return { response: { statusCode: incoming.status, headers: incoming.headers, body: incoming.body } };
}
