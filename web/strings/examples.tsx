import type { JSX } from 'preact';
import { modelRequest } from './state';
import { useAnswer } from './use_answer';

function Example({ index }: { index: number }): JSX.Element | null {
  const request = { ...modelRequest('single'), index };
  const drawn = useAnswer<{ text: string; scheme: string }>('draw', request).value;
  return drawn ? (
    <span class="badge">
      <code>{drawn.text}</code> is {drawn.scheme}
    </span>
  ) : null;
}

/** A few labelled strings, as a network gets them. */
export function Examples(): JSX.Element {
  return (
    <div class="row strings-examples">
      {[0, 1, 2, 3].map((index) => (
        <Example key={index} index={index} />
      ))}
    </div>
  );
}
