// What did not go through. A message stays until that very thing is made good, or it is dismissed.
import { fill, h } from '../../../report/html/browser/dom.ts';

export function troubleList() {
  const element = h('div', { class: 'troubles stack', role: 'alert', hidden: true });
  const messages = new Map<string, HTMLElement>();

  function draw(): void {
    fill(element, [...messages.values()]);
    element.hidden = messages.size === 0;
  }

  function remove(subject: string): void {
    if (messages.delete(subject)) draw();
  }

  function add(subject: string, text: string): void {
    const click = () => {
      remove(subject);
    };
    const dismiss = h('button', { click }, 'Dismiss');
    messages.set(subject, h('p', { class: 'notice bad row spread' }, h('span', {}, text), dismiss));
    draw();
  }

  return { element, add, remove };
}
