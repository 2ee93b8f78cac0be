// The PR as it is now, which after a slow run or a re-run is not what the event says.
import { context } from '@actions/github';
import type { Result } from '../../core/result/result.ts';
import { ACCEPT_LABEL, covers, currentAcceptance, type Acceptance, type Memory } from './acceptance.ts';
import { openApi, type Api } from './api.ts';
import { Comments, type Comment } from './comments.ts';
import { payload } from './event.ts';

export class PullRequest {
  readonly #api: Api;
  readonly #number: number;
  readonly #comments: Comments;
  readonly #began = Date.now();
  /** The event's commit, if that is what is checked out. */
  readonly #head: string | undefined;

  constructor(options: { token: string; number: number; name: string; head: string | undefined }) {
    this.#api = openApi(options.token);
    this.#number = options.number;
    this.#comments = new Comments(this.#api, options.number, options.name);
    this.#head = options.head;
  }

  async now(): Promise<{ head: string; labels: string[] }> {
    const { data } = await this.#api.rest.pulls.get({ ...context.repo, pull_number: this.#number });
    return { head: data.head.sha, labels: data.labels.map(({ name }) => name.toLowerCase()) };
  }

  async accept(subjectDigest: string): Promise<Result['acceptance']> {
    const { head, labels } = await this.now();
    if (!labels.includes(ACCEPT_LABEL)) return undefined;
    const [comment] = await this.#comments.findOwn();
    const acceptance = currentAcceptance({
      isLabelled: true,
      comment,
      ownLabelling: this.#ownLabelling(subjectDigest),
    });
    // A push takes a PR out of the merge queue, so what is queued is its present commit.
    const tested = payload.merge_group ? head : this.#head;
    return acceptance && covers(acceptance, tested, subjectDigest) ? 'given' : 'outdated';
  }

  /** Returns false if a newer run's report was left in place. */
  async comment(result: Result, markdown: string): Promise<boolean> {
    const { head, labels } = await this.now();
    const [comment, ...duplicates] = await this.#comments.findOwn();
    const isLabelled = labels.includes(ACCEPT_LABEL);
    const ownLabelling = this.#ownLabelling(result.subject);
    const accepted = currentAcceptance({ isLabelled, comment, ownLabelling });
    for (const duplicate of duplicates) await this.#comments.delete(duplicate);

    if (head !== payload.pull_request?.head.sha || this.#isOvertaken(comment, head)) {
      if (comment?.memory && accepted && accepted === ownLabelling)
        await this.#comments.update(
          comment,
          { ...comment.memory, wasLabelled: true, accepted },
          comment.markdown,
        );
      return false;
    }
    const memory: Memory = {
      head,
      subject: result.subject,
      began: this.#began,
      wasLabelled: isLabelled,
      accepted: accepted && this.#carriedForward(accepted, result.subject),
    };
    if (comment) await this.#comments.update(comment, memory, markdown);
    else if (hasNews(result)) await this.#create(memory, result, markdown);
    return true;
  }

  /** Two runs can both find no comment, as when a PR is opened with a label. Another pass then leaves one. */
  async #create(memory: Memory, result: Result, markdown: string): Promise<void> {
    await this.#comments.create(memory, markdown);
    if ((await this.#comments.findOwn()).length > 1) await this.comment(result, markdown);
  }

  #isOvertaken(comment: Comment | undefined, head: string): boolean {
    return comment?.memory?.head === head && comment.memory.began > this.#began;
  }

  #carriedForward(accepted: Acceptance, subjectDigest: string | undefined): Acceptance {
    if (!this.#head || !covers(accepted, this.#head, subjectDigest)) return accepted;
    return { at: accepted.at, head: this.#head, subject: subjectDigest ?? accepted.subject };
  }

  #ownLabelling(subjectDigest: string | undefined): Acceptance | undefined {
    const { action, label, pull_request: pull } = payload;
    const added = action === 'opened' ? (pull?.labels ?? []) : action === 'labeled' && label ? [label] : [];
    if (!this.#head || !added.some(({ name }) => name.toLowerCase() === ACCEPT_LABEL)) return undefined;
    return {
      at: Date.parse(pull?.updated_at ?? '') || this.#began,
      head: this.#head,
      subject: subjectDigest,
    };
  }
}

function hasNews({ verdict, suites }: Result): boolean {
  return verdict !== 'pass' || suites.some((suite) => suite.verdict !== 'unchanged');
}
