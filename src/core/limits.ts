export const MIB = 1024 * 1024;

export const inMib = (bytes: number): string => `${bytes / MIB} MiB`;

/** Bounds far above real use. Past one of them the product refuses quickly instead of hanging. */
export const LIMITS = {
  fileBytes: 128 * MIB,
  /** YAML is parsed far more slowly than the other formats. */
  yamlBytes: 8 * MIB,
  /** Of an XLSX or Parquet file, which is compressed. */
  unpackedBytes: 256 * MIB,
  cases: 200_000,
  attachmentBytes: 20 * MIB,
  /** Of one message. */
  attachments: 100,
  /** Of one case's attachments, and of those in flight to one endpoint. */
  attachedBytes: 64 * MIB,
  /** Of the attachments that are copied beside a report. */
  copiedBytes: 256 * MIB,
  answerBytes: 4 * MIB,
  yamlAliases: 10_000,
  nesting: 100,
  templateCharacters: 16 * MIB,
  templateMs: 5000,
  regexMs: 2000,
} as const;
