// A case's images and PDFs, from the copies beside the page.
import type { Attachment } from '../../../core/attachment.ts';
import { COPIES_FOLDER, copyName, PDF } from '../../../core/media-types.ts';
import { type DomChild, h } from './dom.ts';

export function attachmentsField(attachments: readonly Attachment[] | undefined): DomChild {
  if (!attachments?.length) return undefined;
  return h(
    'div',
    { class: 'field' },
    h('div', { class: 'label' }, 'Attachments'),
    h('div', { class: 'attachments' }, attachments.map(attachmentView)),
  );
}

function attachmentView(attachment: Attachment): HTMLElement {
  const { name, mediaType } = attachment;
  const href = `${COPIES_FOLDER}/${encodeURIComponent(copyName(attachment))}`;
  const error = () => {
    link.replaceWith(h('span', {}, `${name} (not in the folder ${COPIES_FOLDER} beside this page)`));
  };
  const picture = mediaType !== PDF && h('img', { src: href, alt: '', loading: 'lazy', error });
  const link = h('a', { href, target: '_blank', rel: 'noopener' }, picture, name);
  return link;
}
