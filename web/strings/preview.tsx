import type { JSX } from 'preact';
import { Bar } from '../ui/bar';
import { showShare } from '../ui/format';
import type { Basics, Preview } from './types';

function advice(changed: number): [string, string] {
  if (changed === 0) return ['bad', 'A scheme that changes nothing makes no strings.'];
  const redrawn = 'Unchanged strings are drawn again.';
  return changed < 0.75 ? ['bad', redrawn] : changed < 0.95 ? ['warn', redrawn] : ['good', ''];
}

interface Props {
  preview: Preview;
  onRefresh: () => void;
}

export function SchemePreview({ preview, onRefresh }: Props): JSX.Element {
  const [grade, words] = advice(preview.changed);
  return (
    <section class="card stack">
      <div class="row apart">
        <h3>Before and after</h3>
        <button onClick={onRefresh}>New strings</button>
      </div>
      {preview.pairs.length === 0 ? (
        <p class="strings-empty">Mend the error to see strings.</p>
      ) : (
        <>
          <Bar share={preview.changed} colour={`var(--${grade})`} />
          <p class="fine" role="status">
            <strong>{showShare(preview.changed, 0)} changed.</strong> {words}
          </p>
          <ul class="strings-pairs">
            {preview.pairs.map(({ before, after }, place) => (
              <li key={place}>
                <span class="muted">{before} → </span>
                {[...after].map((letter, position) =>
                  letter === before[position] ? letter : <mark key={position}>{letter}</mark>,
                )}
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

export function ScriptHelp({ methods }: Pick<Basics, 'methods'>): JSX.Element {
  return (
    <details class="strings-help">
      <summary>Help: the cursor and the language</summary>
      <p class="fine">
        Each transform starts with <code>cursor</code> on the first of the random letters. Moves
        stop at the ends, so <code>c.next().set('S')</code> on the last letter overwrites that
        letter. Inside a loop, write through <code>c</code>: writes to <code>cursor</code> there are
        lost. Scripts are a small part of JavaScript, with <code>let</code>, <code>const</code>,{' '}
        <code>if</code>, <code>for</code>, <code>while</code> and functions, but no arrays.
      </p>
      <dl>
        {methods.map(({ example, help }) => (
          <div key={example}>
            <dt>
              <code>{example}</code>
            </dt>
            <dd class="fine">{help}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
