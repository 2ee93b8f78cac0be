// A transcript of several steps: what the user said, what the model did, and what its tools gave back.
import type { ToolCall } from '../../../../core/request.ts';
import type { StepResult } from '../../../../core/result/case.ts';
import { badge, type DomChild, h } from '../dom.ts';
import { callBlock, callTokens, field, isolated, textBlock } from '../text.ts';

/** `parting` is the index of the step at which this side parts from another. */
export function stepList(steps: StepResult[], parting?: number): HTMLElement {
  const items = steps.map(({ user, output, toolCalls = [] }, index) =>
    h(
      'li',
      { class: index === parting ? 'parting' : '' },
      user !== undefined && h('div', { class: 'said' }, field('User', user)),
      h(
        'div',
        { class: 'row' },
        h('span', { class: 'label' }, `Step ${index + 1}`),
        index === parting && badge('warning', 'The sides part here'),
      ),
      (output !== '' || toolCalls.length === 0) && textBlock(output),
      toolCalls.map(callView),
    ),
  );
  return h('ol', { class: 'steps' }, items);
}

function callView(call: ToolCall): DomChild {
  return h(
    'div',
    { class: 'call' },
    callBlock(callTokens([call]).map(isolated)),
    field(call.isError ? 'Error' : 'Result', call.result),
  );
}
