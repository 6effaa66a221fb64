// One script in the editor, with its error.
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Notice } from '../ui/notice';
import type { ScriptError } from './types';

export function moved<T>(items: T[], from: number, by: number): T[] {
  const others = items.filter((_, place) => place !== from);
  others.splice(from + by, 0, ...items.slice(from, from + 1));
  return others;
}

interface OrderProps {
  what: string;
  place: number;
  count: number;
  onMove: (by: number) => void;
  onDelete: () => void;
}

export function OrderButtons({ what, place, count, onMove, onDelete }: OrderProps): JSX.Element {
  return (
    <span class="row">
      <button
        class="small"
        aria-label={`Move ${what} up`}
        disabled={place === 0}
        onClick={() => onMove(-1)}
      >
        ↑
      </button>
      <button
        class="small"
        aria-label={`Move ${what} down`}
        disabled={place === count - 1}
        onClick={() => onMove(1)}
      >
        ↓
      </button>
      <button class="small" aria-label={`Delete ${what}`} onClick={onDelete}>
        Delete{what === 'scheme' && ' scheme'}
      </button>
    </span>
  );
}

interface Props extends Omit<OrderProps, 'what'> {
  script: string;
  error: ScriptError | null;
  onInput: (script: string) => void;
}

export function Transform({ script, error, onInput, ...order }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const lines = script.split('\n');
  const name = `Transform ${order.place + 1}`;
  const goTo = ({ line, column }: ScriptError): void => {
    const before = [...(lines[line - 1] ?? '')].slice(0, column - 1).join('');
    const offset = [...lines.slice(0, line - 1), before].join('\n').length;
    box.current?.focus();
    box.current?.setSelectionRange(offset, offset + 1);
  };
  return (
    <div class="stack strings-tight">
      <div class="row apart">
        <h3>{name}</h3>
        <OrderButtons what={name.toLowerCase()} {...order} />
      </div>
      <div class="strings-code">
        <pre aria-hidden="true">{lines.map((_, line) => line + 1).join('\n')}</pre>
        <textarea
          ref={box}
          aria-label={name}
          aria-invalid={error !== null}
          value={script}
          placeholder="cursor.forEach('Q', (c) => c.next().set('U'));"
          rows={lines.length + 1}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </div>
      {error && (
        <Notice kind="error">
          <button class="small" onClick={() => goTo(error)}>
            Line {error.line}, column {error.column}
          </button>{' '}
          {error.problem}
        </Notice>
      )}
    </div>
  );
}
