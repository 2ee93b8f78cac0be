// What was sent, in the form in which a result keeps it.

/** A message, the tools, the schema or the settings. */
export interface RequestPart<Content = string> {
  /** A message's role, or else `tools`, `schema`, `model` or `settings`. */
  label: string;
  /** Of an app: which of its model calls this belongs to, counted from 1. */
  call?: number;
  text: Content;
}

/** The value of one of the case's fields, or the suite's `passages` from `first` to `last`. */
export type TextPiece = { field: string } | [first: number, last: number];

export type PackedRequest = RequestPart<TextPiece[]>[];
