const EIGHTHS = " ▏▎▍▌▋▊▉";

/** A bar that fills a share of so many columns. */
export function bar(share: number, columns: number): string {
  const eighths = Math.round(share * columns * 8);
  return ("█".repeat(Math.floor(eighths / 8)) + EIGHTHS.charAt(eighths % 8).trim()).padEnd(columns);
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`.padStart(6);
}

/** Redraws one line of a terminal, and wipes it once all is done. A pipe or a file gets nothing. */
export function showProgress(stream: NodeJS.WriteStream, done: number, total: number): void {
  if (!stream.isTTY) return;
  stream.write(`\r\x1b[K${done < total ? `[${bar(done / total, 30)}] ${done}/${total}` : ""}`);
}
