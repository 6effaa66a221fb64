// The questions, by mouse, touch or keys. Whoever gives `answer` draws the strings and marks them.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Marked, Question } from './types';

const pauseMilliseconds = 1000;

interface Props {
  names: string[];
  first: Question;
  answer(number: number, choice: number, milliseconds: number): Promise<Marked>;
  onError(error: Error): void;
  onEnd(): void;
}

/** A name of one character, a place from 1, or for two schemes an arrow. */
function choiceOfKey(key: string, names: string[]): number {
  const named = names.findIndex(
    (name) => name.length === 1 && name.toLowerCase() === key.toLowerCase(),
  );
  if (named >= 0) return named;
  if (/^[1-9]$/.test(key) && Number(key) <= names.length) return Number(key) - 1;
  return names.length === 2 ? ['ArrowLeft', 'ArrowRight'].indexOf(key) : -1;
}

export function Trials({ names, first, answer, onError, onEnd }: Props): JSX.Element {
  const [question, setQuestion] = useState(first);
  const [marked, setMarked] = useState<Marked>();
  const [pressed, setPressed] = useState<number>();
  const panel = useRef<HTMLButtonElement>(null);
  /** When the string appeared; null once it is answered, as only the first choice counts. */
  const shownAt = useRef<number | null>(null);
  useLayoutEffect(() => void (shownAt.current = performance.now()), [question]);
  useLayoutEffect(() => panel.current!.focus(), []);

  /** With the focus on the string, Space skips the pause. Whoever came by Tab keeps their place. */
  const choose = (choice: number, refocus = true): void => {
    if (refocus) panel.current!.focus();
    if (shownAt.current === null) return;
    const milliseconds = Math.min(Math.round(performance.now() - shownAt.current), 999_999_999);
    shownAt.current = null;
    setPressed(choice);
    answer(question.number, choice, milliseconds).then(setMarked, onError);
  };
  const advance = (): void => {
    if (!marked) return;
    if (!marked.question) return onEnd();
    setQuestion(marked.question);
    setMarked(undefined);
    setPressed(undefined);
  };
  useLayoutEffect(() => {
    const timer = marked && setTimeout(advance, pauseMilliseconds);
    return () => clearTimeout(timer);
  }, [marked]);
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const choice = choiceOfKey(event.key, names);
      if (choice < 0 || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      choose(choice);
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });

  const tone = marked && (marked.choice === marked.scheme ? 'right' : 'wrong');
  const verdict =
    marked && `${tone === 'right' ? 'Right' : 'Wrong'}: it was ${names[marked.scheme]}.`;
  return (
    <div class="trial stack" data-question={question.number}>
      <p class="muted">Which rules made this string?</p>
      <button
        ref={panel}
        class={`trial-string ${tone ?? ''}`}

        aria-live="polite"
        onClick={advance}
      >
        {question.text}
      </button>
      <div class="trial-choices" role="group" aria-label="Schemes">
        {names.map((name, choice) => (
          <button
            key={name}
            class={
              marked?.choice === choice ? tone : !marked && pressed === choice ? 'pressed' : ''
            }
            aria-disabled={pressed !== undefined}
            onClick={(event) => choose(choice, event.detail > 0)}
          >
            {name}
            {marked?.scheme === choice && (
              <span class="tick" aria-hidden="true">
                ✓
              </span>
            )}
          </button>
        ))}
      </div>
      <p class="trial-verdict" role="status">
        {verdict}
      </p>
      <p class="fine trial-keys">
        Keys: {names.length === 2 ? '← and →, or 1 and 2' : `1 to ${Math.min(9, names.length)}`}.
        Space, or a click on the string, skips the pause.
      </p>
    </div>
  );
}
