// Why a call gave no reply.

export type FailureKind =
  /** Worth another try: a 5xx, a reset, a stall, a cut or malformed body. */
  | 'transient'
  | 'rate-limit'
  /** Nothing listens at the endpoint. */
  | 'unreachable'
  /** A missing or bad key, or a spent quota: no call to this endpoint can work. */
  | 'access'
  /** The model is unknown or retired: no call to this model can work. */
  | 'model'
  /** This request is refused and would be again: too long, a bad parameter. */
  | 'rejected'
  /** The user's own code threw, exited or ran out of time. */
  | 'crash'
  /** The run's `budget` is spent. */
  | 'budget';

export class CallError extends Error {
  readonly kind: FailureKind;
  readonly retryAfterMs: number | undefined;

  constructor(kind: FailureKind, message: string, retryAfterMs?: number) {
    super(message);
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
  }
}

export interface Failure {
  kind: FailureKind;
  message: string;
}
