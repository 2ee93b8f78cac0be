// An image or a PDF among a message's parts, in the form of any common SDK.
import { isObject, objectOr, type Json } from '../../core/json.ts';

const inBase64 = (data: Json | undefined) =>
  typeof data !== 'string' || /^(https?|data):/i.test(data) ? data : `data:;base64,${data}`;

/** Its URL, which is a data: URL where the part holds the bytes. Undefined for any other part. */
export function mediaUrlOf(part: Json): string | undefined {
  if (!isObject(part)) return undefined;
  const { image_url: image, file, source, media } = part;
  const places = [
    // OpenAI's Chat and Responses APIs
    isObject(image) ? image.url : image,
    inBase64(objectOr(file).file_data ?? part.file_data),
    part.file_url,
    // Anthropic
    objectOr(source).type === 'base64' ? inBase64(objectOr(source).data) : objectOr(source).url,
    // Gemini and Genkit
    inBase64(objectOr(part.inlineData ?? part.inline_data).data),
    objectOr(media).url,
    // An item of `attachments` itself, the AI SDK and LangChain
    inBase64(part.data ?? part.image ?? part.base64),
    part.url,
  ];
  return places.find((url) => typeof url === 'string');
}
