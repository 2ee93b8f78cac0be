// The media that providers take, and the refusal of any other.
import type { Attachment } from '../../core/attachment.ts';
import { PDF } from '../../core/media-types.ts';
import type { Model } from '../../core/model.ts';
import { quote } from '../../core/text.ts';
import { attachmentBase64 } from '../../platform/files/attachments.ts';

export function dataUrl(attachment: Attachment): string {
  return `data:${attachment.mediaType};base64,${attachmentBase64(attachment)}`;
}

/** Why the model cannot be sent these, if that is known without any traffic. */
export function mediaRefusal(
  { label, takesNoPdf }: Pick<Model, 'label' | 'takesNoPdf'>,
  attachments: readonly Attachment[],
): string | undefined {
  const pdf = takesNoPdf && attachments.find(({ mediaType }) => mediaType === PDF);
  return pdf
    ? `${label} cannot be sent a PDF, and ${quote(pdf.name, 200)} is one. Attach its pages as images, or use another model.`
    : undefined;
}
