import type { JSX } from 'preact';

/** A share as a bar. The number must stand beside it. */
export function Bar({
  share,
  colour = 'var(--good)',
}: {
  share: number;
  colour?: string;
}): JSX.Element {
  return (
    <span class="bar">
      <span style={{ width: `${100 * share}%`, background: colour }} />
    </span>
  );
}
